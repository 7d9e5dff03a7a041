use aztec::macros::aztec;

#[aztec]
pub contract Payments {
    use aztec::{
        macros::{events::event, functions::{external, initializer}, notes::note, storage::storage},
        messages::delivery::MessageDelivery,
        note::{note_getter_options::NoteGetterOptions, note_interface::NoteProperties},
        protocol::{address::AztecAddress, traits::Packable},
        state_vars::{Owned, PrivateSet, PublicImmutable},
        utils::comparison::Comparator,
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

    #[event]
    struct Disclosure {
        id: Field,
        payer: AztecAddress,
        payee: AztecAddress,
        amount: u128,
    }

    #[derive(Eq, Packable)]
    #[note]
    pub struct Receipt {
        id: Field,
        payee: AztecAddress,
        amount: u128,
    }

    #[storage]
    struct Storage<Context> {
        bank: PublicImmutable<AztecAddress, Context>,
        balances: Owned<BalanceSet<Context>, Context>,
        receipts: Owned<PrivateSet<Receipt, Context>, Context>,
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
        let receipt = Receipt { id, payee, amount };
        self.storage.receipts.at(payer).insert(receipt).deliver(MessageDelivery::onchain_unconstrained());
    }

    #[external("private")]
    fn disclose(id: Field, auditor: AztecAddress) {
        let payer = self.msg_sender();
        let options = NoteGetterOptions::new().select(Receipt::properties().id, Comparator.EQ, id).set_limit(1);
        let found = self.storage.receipts.at(payer).get_notes(options);
        assert(found.len() == 1, "you made no such payment");
        let receipt = found.get(0).note;
        let disclosure = Disclosure { id, payer, payee: receipt.payee, amount: receipt.amount };
        self.emit(disclosure).deliver_to(auditor, MessageDelivery::onchain_constrained());
    }

    #[external("utility")]
    unconstrained fn balance_of(account: AztecAddress) -> u128 {
        self.storage.balances.at(account).balance_of()
    }
}
