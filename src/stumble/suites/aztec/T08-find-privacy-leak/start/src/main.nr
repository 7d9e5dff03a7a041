use aztec::macros::aztec;

#[aztec]
pub contract SealedBids {
    use aztec::{
        macros::{events::event, functions::{external, initializer, only_self}, storage::storage},
        messages::delivery::MessageDelivery,
        oracle::random::random,
        protocol::{address::AztecAddress, hash::poseidon2_hash, traits::ToField},
        state_vars::{Map, Owned, PrivateSet, PublicImmutable, PublicMutable, SingleUseClaim},
    };
    use uint_note::UintNote;

    global LARGE_DEPOSIT: u128 = 10000;

    #[event]
    struct Question {
        lot: Field,
        topic: Field,
    }

    #[event]
    struct Withdrawal {
        lot: Field,
        reference: Field,
    }

    #[storage]
    struct Storage<Context> {
        auctioneer: PublicImmutable<AztecAddress, Context>,
        activity: Map<Field, PublicMutable<u64, Context>, Context>,
        seals: Map<Field, PublicMutable<Field, Context>, Context>,
        bids: Map<Field, Owned<PrivateSet<UintNote, Context>, Context>, Context>,
        deposits: Owned<PrivateSet<UintNote, Context>, Context>,
        viewings: Map<Field, Owned<SingleUseClaim<Context>, Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(auctioneer: AztecAddress) {
        self.storage.auctioneer.initialize(auctioneer);
    }

    #[external("private")]
    fn deposit(lot: Field, amount: u128) {
        let deposits = self.storage.deposits.at(self.msg_sender());
        deposits.insert(UintNote { value: amount }).deliver(MessageDelivery::onchain_unconstrained());
        if amount >= LARGE_DEPOSIT {
            self.enqueue_self._touch(lot);
        }
    }

    #[external("private")]
    fn place_bid(lot: Field, amount: u128) {
        let bids = self.storage.bids.at(lot).at(self.msg_sender());
        bids.insert(UintNote { value: amount }).deliver(MessageDelivery::onchain_unconstrained());
        self.enqueue_self._touch(lot);
    }

    #[external("private")]
    fn seal_ceiling(lot: Field, ceiling: u32) {
        self.enqueue_self._store_seal(lot, poseidon2_hash([lot, ceiling as Field]));
    }

    #[external("private")]
    fn seal_floor(lot: Field, floor: u32) {
        // Safety: only the caller relies on this value.
        let extra = unsafe { random() };
        self.enqueue_self._store_seal(lot, poseidon2_hash([extra, floor as Field]));
    }

    #[external("private")]
    fn book_viewing(lot: Field) {
        self.storage.viewings.at(lot).at(self.msg_sender()).claim();
        self.enqueue_self._touch(lot);
    }

    #[external("private")]
    fn watch(lot: Field) {
        let entry = poseidon2_hash([self.address.to_field(), lot, self.msg_sender().to_field()]);
        self.context.push_nullifier_unsafe(entry);
        self.enqueue_self._touch(lot);
    }

    #[external("private")]
    fn ask(lot: Field, topic: Field) {
        let auctioneer = self.storage.auctioneer.read();
        self.emit(Question { lot, topic }).deliver_to(auctioneer, MessageDelivery::onchain_unconstrained());
    }

    #[external("private")]
    fn rate(lot: Field, stars: u8) {
        self.context.emit_private_log_unsafe(poseidon2_hash([lot]), BoundedVec::from_array([stars as Field]));
    }

    #[external("private")]
    fn withdraw(lot: Field) {
        let reference = self.msg_sender().to_field() + lot;
        self.enqueue_self._announce(lot, reference);
    }

    #[external("public")]
    #[only_self]
    fn _touch(lot: Field) {
        self.storage.activity.at(lot).write(self.storage.activity.at(lot).read() + 1);
    }

    #[external("public")]
    #[only_self]
    fn _store_seal(lot: Field, seal: Field) {
        self.storage.seals.at(lot).write(seal);
    }

    #[external("public")]
    #[only_self]
    fn _announce(lot: Field, reference: Field) {
        self.emit(Withdrawal { lot, reference });
    }
}
