use aztec::macros::aztec;

#[aztec]
pub contract Vouchers {
    use aztec::{
        keys::getters::get_public_keys,
        macros::{functions::{external, initializer, only_self, view}, storage::storage},
        messages::message_delivery::MessageDelivery,
        note::note_getter_options::NoteGetterOptions,
        protocol::{address::AztecAddress, hash::poseidon2_hash, traits::Hash},
        state_vars::{Owned, PrivateSet, PublicImmutable, PublicMutable},
    };
    use uint_note::UintNote;

    global WELCOME_VALUE: u128 = 5;
    global SERIAL_DOMAIN: Field = 1;
    global WELCOME_DOMAIN: Field = 2;

    #[storage]
    struct Storage<Context> {
        shop: PublicImmutable<AztecAddress, Context>,
        redeemed: PublicMutable<u128, Context>,
        vouchers: Owned<PrivateSet<UintNote, Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(shop: AztecAddress) {
        self.storage.shop.initialize(shop);
    }

    /// A serial number is public, and is used once.
    #[external("private")]
    fn issue(serial: Field, holder: AztecAddress, value: u128) {
        assert(self.msg_sender() == self.storage.shop.read(), "only the shop issues vouchers");
        self.context.push_nullifier(poseidon2_hash([SERIAL_DOMAIN, serial]));
        self.storage.vouchers.at(holder).insert(UintNote { value }).deliver(MessageDelivery.ONCHAIN_CONSTRAINED);
    }

    /// Anyone may take one welcome voucher, without being seen to.
    #[external("private")]
    fn take_welcome() {
        let holder = self.msg_sender();
        let secret = self.context.request_nhk_app(get_public_keys(holder).npk_m.hash());
        self.context.push_nullifier(poseidon2_hash([WELCOME_DOMAIN, secret]));
        let voucher = UintNote { value: WELCOME_VALUE };
        self.storage.vouchers.at(holder).insert(voucher).deliver(MessageDelivery.ONCHAIN_UNCONSTRAINED);
    }

    /// Spends one of the caller's vouchers. Its value becomes public, and its holder does not.
    #[external("private")]
    fn redeem() {
        let found = self.storage.vouchers.at(self.msg_sender()).pop_notes(NoteGetterOptions::new().set_limit(1));
        assert(found.len() == 1, "you hold no voucher");
        self.enqueue_self._book(found.get(0).value);
    }

    #[external("public")]
    #[only_self]
    fn _book(value: u128) {
        self.storage.redeemed.write(self.storage.redeemed.read() + value);
        self.context.emit_public_log(value);
    }

    #[external("public")]
    #[view]
    fn total_redeemed() -> u128 {
        self.storage.redeemed.read()
    }
}
