use aztec::macros::aztec;

#[aztec]
pub contract Payments {
    use aztec::{
        macros::{events::event, functions::{external, initializer}, storage::storage},
        messages::delivery::MessageDelivery,
        protocol::address::AztecAddress,
        state_vars::{Owned, PublicImmutable},
    };
    use balance_set::BalanceSet;

    global NOTES_PER_PAYMENT: u32 = 2;

    #[event]
    struct Paid {
        id: Field,
        payer: AztecAddress,
        amount: u128,
        memo: Field,
    }

    #[storage]
    struct Storage<Context> {
        bank: PublicImmutable<AztecAddress, Context>,
        balances: Owned<BalanceSet<Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(bank: AztecAddress) {
        self.storage.bank.initialize(bank);
    }

    #[external("private")]
    fn top_up(account: AztecAddress, amount: u128) {
        assert(self.msg_sender() == self.storage.bank.read(), "only the bank may top up");
        self.storage.balances.at(account).add(amount).deliver(MessageDelivery::onchain_unconstrained());
    }

    #[external("private")]
    fn pay(id: Field, payee: AztecAddress, amount: u128, memo: Field) {
        let payer = self.msg_sender();
        let balances = self.storage.balances;
        let taken = balances.at(payer).try_sub(amount, NOTES_PER_PAYMENT);
        assert(taken >= amount, "not enough funds");
        balances.at(payer).add(taken - amount).deliver(MessageDelivery::onchain_unconstrained());
        balances.at(payee).add(amount).deliver(MessageDelivery::onchain_constrained());
        self.emit(Paid { id, payer, amount, memo }).deliver_to(payee, MessageDelivery::onchain_unconstrained());
    }

    #[external("utility")]
    unconstrained fn balance_of(account: AztecAddress) -> u128 {
        self.storage.balances.at(account).balance_of()
    }
}
