use aztec::macros::aztec;

/// One owner's account. It pays in credits, which each payee holds privately.
#[aztec]
pub contract SpendingAccount {
    use aztec::{
        macros::{functions::{external, initializer, only_self}, notes::note, storage::storage},
        messages::delivery::MessageDelivery,
        note::{note_getter_options::NoteGetterOptions, note_interface::NoteProperties},
        protocol::{address::AztecAddress, traits::Packable},
        state_vars::{Map, Owned, PrivateSet, PublicImmutable, PublicMutable},
        utils::comparison::Comparator,
    };
    use balance_set::BalanceSet;

    #[derive(Eq, Packable)]
    #[note]
    pub struct Permit {
        id: Field,
        payee: AztecAddress,
        left: u128,
        cap: u128,
        expires: u64,
    }

    #[storage]
    struct Storage<Context> {
        owner: PublicImmutable<AztecAddress, Context>,
        credits: Owned<BalanceSet<Context>, Context>,
        permits: Owned<PrivateSet<Permit, Context>, Context>,
        granted: Map<Field, PublicMutable<bool, Context>, Context>,
        revoked: Map<Field, PublicMutable<bool, Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(owner: AztecAddress) {
        self.storage.owner.initialize(owner);
    }

    #[external("private")]
    fn pay(to: AztecAddress, amount: u128) {
        assert(self.msg_sender() == self.storage.owner.read(), "only the owner may pay");
        self.storage.credits.at(to).add(amount).deliver(MessageDelivery::onchain_constrained());
    }

    #[external("private")]
    fn grant(id: Field, agent: AztecAddress, payee: AztecAddress, budget: u128, cap: u128, expires: u64) {
        assert(self.msg_sender() == self.storage.owner.read(), "only the owner may grant");
        let permit = Permit { id, payee, left: budget, cap, expires };
        self.storage.permits.at(agent).insert(permit).deliver(MessageDelivery::onchain_unconstrained());
        self.enqueue_self._take_id(id);
    }

    #[external("public")]
    #[only_self]
    fn _take_id(id: Field) {
        assert(!self.storage.granted.at(id).read(), "the id is taken");
        self.storage.granted.at(id).write(true);
    }

    #[external("private")]
    fn agent_pay(id: Field, to: AztecAddress, amount: u128) {
        let permits = self.storage.permits.at(self.msg_sender());
        let options = NoteGetterOptions::new().select(Permit::properties().id, Comparator.EQ, id).set_limit(1);
        let found = permits.pop_notes(options);
        assert(found.len() == 1, "you hold no such grant");
        let mut permit = found.get(0);
        assert(to == permit.payee, "the grant is for another payee");
        assert(amount <= permit.cap, "over the cap");
        assert(amount <= permit.left, "over the budget");
        permit.left -= amount;
        permits.insert(permit).deliver(MessageDelivery::onchain_unconstrained());
        self.storage.credits.at(to).add(amount).deliver(MessageDelivery::onchain_constrained());
        self.context.set_expiration_timestamp(permit.expires - 1);
        self.enqueue_self._require_live(id);
    }

    #[external("public")]
    #[only_self]
    fn _require_live(id: Field) {
        assert(!self.storage.revoked.at(id).read(), "the grant is revoked");
    }

    #[external("public")]
    fn revoke(id: Field) {
        assert(self.msg_sender() == self.storage.owner.read(), "only the owner may revoke");
        self.storage.revoked.at(id).write(true);
    }

    #[external("utility")]
    unconstrained fn credit_of(payee: AztecAddress) -> u128 {
        self.storage.credits.at(payee).balance_of()
    }
}
