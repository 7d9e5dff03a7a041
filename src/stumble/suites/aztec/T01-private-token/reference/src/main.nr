use aztec::macros::aztec;

#[aztec]
pub contract PrivateToken {
    use aztec::{
        macros::{
            functions::{authorize_once, external, initializer, only_self, view},
            storage::storage,
        },
        messages::delivery::MessageDelivery,
        protocol::address::AztecAddress,
        state_vars::{Owned, PublicImmutable, PublicMutable},
    };
    use balance_set::BalanceSet;

    global NOTES_PER_TRANSFER: u32 = 4;

    #[storage]
    struct Storage<Context> {
        minter: PublicImmutable<AztecAddress, Context>,
        supply: PublicMutable<u128, Context>,
        holdings: Owned<BalanceSet<Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(minter: AztecAddress) {
        self.storage.minter.initialize(minter);
    }

    #[external("private")]
    fn mint(to: AztecAddress, amount: u128) {
        assert(self.msg_sender() == self.storage.minter.read(), "only the minter may mint");
        self.storage.holdings.at(to).add(amount).deliver(MessageDelivery::onchain_constrained());
        self.enqueue_self._grow_supply(amount);
    }

    #[external("public")]
    #[only_self]
    fn _grow_supply(amount: u128) {
        self.storage.supply.write(self.storage.supply.read() + amount);
    }

    #[authorize_once("from", "authwit_nonce")]
    #[external("private")]
    fn transfer(from: AztecAddress, to: AztecAddress, amount: u128, authwit_nonce: Field) {
        let holdings = self.storage.holdings;
        let taken = holdings.at(from).try_sub(amount, NOTES_PER_TRANSFER);
        assert(taken >= amount, "not enough tokens");
        holdings.at(from).add(taken - amount).deliver(MessageDelivery::onchain_constrained());
        holdings.at(to).add(amount).deliver(MessageDelivery::onchain_constrained());
    }

    #[external("public")]
    #[view]
    fn total_supply() -> u128 {
        self.storage.supply.read()
    }

    #[external("utility")]
    unconstrained fn balance_of(owner: AztecAddress) -> u128 {
        self.storage.holdings.at(owner).balance_of()
    }
}
