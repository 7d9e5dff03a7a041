use aztec::macros::aztec;

/// One owner's account. It pays in credits, which each payee holds privately.
#[aztec]
pub contract SpendingAccount {
    use aztec::{
        macros::{functions::{external, initializer}, storage::storage},
        messages::delivery::MessageDelivery,
        protocol::address::AztecAddress,
        state_vars::{Owned, PublicImmutable},
    };
    use balance_set::BalanceSet;

    #[storage]
    struct Storage<Context> {
        owner: PublicImmutable<AztecAddress, Context>,
        credits: Owned<BalanceSet<Context>, Context>,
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

    #[external("utility")]
    unconstrained fn credit_of(payee: AztecAddress) -> u128 {
        self.storage.credits.at(payee).balance_of()
    }
}
