// Ways to write a contract that the suite's references do not use, and that the host must be fair to.
use aztec::macros::aztec;

#[aztec]
pub contract Designs {
    use aztec::{
        context::PrivateContext,
        macros::{functions::{external, initializer, only_self, view}, notes::custom_note, storage::storage},
        messages::delivery::MessageDelivery,
        note::{note_getter_options::NoteGetterOptions, note_interface::NoteHash},
        protocol::{address::AztecAddress, hash::poseidon2_hash, traits::{Packable, ToField}},
        public_checks::privately_check_timestamp,
        state_vars::{DelayedPublicMutable, Owned, PrivateMutable, PrivateSet, PublicMutable},
        utils::comparison::Comparator,
    };
    use uint_note::UintNote;

    global FEE_DELAY: u64 = 3600;

    #[derive(Eq, Packable)]
    #[custom_note]
    pub struct Ticket {
        number: Field,
    }

    impl NoteHash for Ticket {
        fn compute_note_hash(self, owner: AztecAddress, storage_slot: Field, randomness: Field) -> Field {
            poseidon2_hash([storage_slot, self.number, owner.to_field(), randomness])
        }

        fn compute_nullifier(self, _context: &mut PrivateContext, _owner: AztecAddress, hash: Field) -> Field {
            poseidon2_hash([hash, self.number])
        }

        unconstrained fn compute_nullifier_unconstrained(self, _owner: AztecAddress, hash: Field) -> Option<Field> {
            Option::some(poseidon2_hash([hash, self.number]))
        }
    }

    #[storage]
    struct Storage<Context> {
        totals: Owned<PrivateMutable<UintNote, Context>, Context>,
        tickets: Owned<PrivateSet<Ticket, Context>, Context>,
        fee: DelayedPublicMutable<u64, FEE_DELAY, Context>,
        calls: PublicMutable<u64, Context>,
    }

    #[external("private")]
    #[initializer]
    fn constructor() {}

    #[external("private")]
    fn add(owner: AztecAddress, value: u128) {
        let next = |old: Option<UintNote>| UintNote { value: old.map_or(0, |note| note.value) + value };
        let delivery = MessageDelivery::onchain_unconstrained().via_address_derived_secret();
        self.storage.totals.at(owner).initialize_or_replace(next).deliver(delivery);
    }

    #[external("private")]
    fn add_twice(value: u128) -> u128 {
        self.call_self.add(self.msg_sender(), value);
        self.call_self.add(self.msg_sender(), value);
        2 * value
    }

    #[external("utility")]
    unconstrained fn total_of(owner: AztecAddress) -> u128 {
        self.storage.totals.at(owner).view_note().value
    }

    #[external("private")]
    fn give_ticket(to: AztecAddress) {
        self.storage.tickets.at(to).insert(Ticket { number: 1 }).deliver(MessageDelivery::offchain());
    }

    #[external("private")]
    fn take_ticket() -> u32 {
        self.storage.tickets.at(self.msg_sender()).pop_notes(NoteGetterOptions::new().set_limit(1)).len()
    }

    #[external("private")]
    fn before(deadline: u64) {
        privately_check_timestamp(Comparator.LT, deadline, self.context);
    }

    #[external("public")]
    fn set_fee(fee: u64) {
        self.storage.fee.schedule_value_change(fee);
    }

    #[external("private")]
    #[view]
    fn fee() -> u64 {
        self.storage.fee.get_current_value()
    }

    #[external("public")]
    fn count() -> u64 {
        self.call_self._raise(2) + self.call_self._raise(3)
    }

    #[external("public")]
    #[only_self]
    fn _raise(by: u64) -> u64 {
        self.storage.calls.write(self.storage.calls.read() + by);
        self.storage.calls.read()
    }

    #[external("private")]
    fn sign() {
        let keys = aztec::keys::getters::get_public_keys(self.msg_sender());
        let secret = self.context.request_nhk_app(keys.npk_m_hash);
        self.context.emit_private_log_unsafe(poseidon2_hash([secret]), BoundedVec::new());
    }

    #[external("private")]
    fn begin_note() {
        let _ = UintNote::partial(self.msg_sender(), self.context, self.msg_sender(), self.address);
    }
}
