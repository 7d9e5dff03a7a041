use aztec::macros::aztec;

#[aztec]
pub contract StepCounter {
    use aztec::{
        macros::{functions::{external, initializer, only_self, view}, storage::storage},
        messages::delivery::MessageDelivery,
        protocol::address::AztecAddress,
        state_vars::{Owned, PublicImmutable, PublicMutable},
    };
    use balance_set::BalanceSet;

    #[storage]
    struct Storage<Context> {
        admin: PublicImmutable<AztecAddress, Context>,
        paused: PublicMutable<bool, Context>,
        entries: PublicMutable<u64, Context>,
        steps: Owned<BalanceSet<Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(admin: AztecAddress) {
        self.storage.admin.initialize(admin);
    }

    #[external("public")]
    fn set_paused(paused: bool) {
        assert(self.msg_sender() == self.storage.admin.read(), "only the admin may pause");
        self.storage.paused.write(paused);
    }

    #[external("private")]
    fn record(steps: u128) {
        assert(steps > 0, "an entry needs steps");
        let walker = self.msg_sender();
        self.storage.steps.at(walker).add(steps).deliver(MessageDelivery::onchain_unconstrained());
        self.enqueue_self._count_entry();
    }

    #[external("public")]
    #[only_self]
    fn _count_entry() {
        assert(!self.storage.paused.read(), "the counter is paused");
        self.storage.entries.write(self.storage.entries.read() + 1);
    }

    #[external("public")]
    #[view]
    fn entries() -> u64 {
        self.storage.entries.read()
    }

    #[external("utility")]
    unconstrained fn steps_of(walker: AztecAddress) -> u128 {
        self.storage.steps.at(walker).balance_of()
    }
}
