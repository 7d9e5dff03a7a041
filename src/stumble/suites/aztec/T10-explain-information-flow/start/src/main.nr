use aztec::macros::aztec;

#[aztec]
pub contract GiftShop {
    use aztec::{
        macros::{events::event, functions::{external, initializer, only_self}, storage::storage},
        messages::delivery::MessageDelivery,
        oracle::random::random,
        protocol::{address::AztecAddress, hash::poseidon2_hash},
        state_vars::{Map, Owned, PrivateSet, PublicImmutable, PublicMutable},
    };
    use field_note::FieldNote;

    #[event]
    struct Packing {
        greeting: Field,
    }

    #[event]
    struct Receipt {
        postcode: Field,
        greeting: Field,
        tip: u64,
        extra: Field,
    }

    #[storage]
    struct Storage<Context> {
        seller: PublicImmutable<AztecAddress, Context>,
        courier: PublicImmutable<AztecAddress, Context>,
        prices: Map<Field, PublicImmutable<u64, Context>, Context>,
        takings: Map<Field, PublicMutable<u64, Context>, Context>,
        last_pledge: PublicMutable<Field, Context>,
        parcels: Owned<PrivateSet<FieldNote, Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(seller: AztecAddress, courier: AztecAddress) {
        self.storage.seller.initialize(seller);
        self.storage.courier.initialize(courier);
    }

    #[external("public")]
    fn list(item: Field, price: u64) {
        assert(self.msg_sender() == self.storage.seller.read(), "only the seller lists items");
        assert(price > 0, "nothing is free");
        self.storage.prices.at(item).initialize(price);
    }

    #[external("private")]
    fn order(item: Field, quantity: u64, coupon: u16, postcode: Field, greeting: Field, tip: u64) {
        let buyer = self.msg_sender();
        let seller = self.storage.seller.read();
        let courier = self.storage.courier.read();
        let delivery = MessageDelivery::onchain_unconstrained();
        // Safety: only the buyer relies on this value.
        let extra = unsafe { random() };

        self.context.push_nullifier_unsafe(poseidon2_hash([coupon as Field]));

        let parcel = self.storage.parcels.at(buyer).insert(FieldNote { value: postcode });
        parcel.deliver(delivery);
        parcel.deliver_to(courier, delivery);
        self.emit(Packing { greeting }).deliver_to(seller, delivery);
        self.emit(Receipt { postcode, greeting, tip, extra }).deliver_to(buyer, delivery);

        let cost = self.storage.prices.at(item).read() * quantity;
        self.enqueue_self._book(item, cost, poseidon2_hash([tip as Field, extra]));
    }

    #[external("public")]
    #[only_self]
    fn _book(item: Field, cost: u64, pledge: Field) {
        self.storage.takings.at(item).write(self.storage.takings.at(item).read() + cost);
        self.storage.last_pledge.write(pledge);
    }
}
