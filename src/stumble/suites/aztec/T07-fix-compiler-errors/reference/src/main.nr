use aztec::macros::aztec;

#[aztec]
pub contract Payroll {
    use aztec::{
        keys::getters::get_public_keys,
        macros::{events::event, functions::{external, initializer, only_self, view}, storage::storage},
        messages::delivery::MessageDelivery,
        protocol::{address::AztecAddress, hash::poseidon2_hash, traits::ToField},
        state_vars::{Owned, PublicImmutable, PublicMutable},
    };
    use balance_set::BalanceSet;

    #[event]
    struct Payslip {
        month: u32,
        salary: u128,
        bonus: u128,
    }

    #[event]
    struct Booked {
        month: u32,
    }

    #[storage]
    struct Storage<Context> {
        employer: PublicImmutable<AztecAddress, Context>,
        accountant: PublicImmutable<AztecAddress, Context>,
        payments: PublicMutable<u64, Context>,
        earnings: Owned<BalanceSet<Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(employer: AztecAddress, accountant: AztecAddress) {
        self.storage.employer.initialize(employer);
        self.storage.accountant.initialize(accountant);
    }

    /// Pays an employee, at most once for each month.
    #[external("private")]
    fn pay(employee: AztecAddress, month: u32, salary: u128, bonus: u128) {
        let employer = self.msg_sender();
        assert(employer == self.storage.employer.read(), "only the employer pays");
        assert(salary > 0, "a payment needs a salary");
        let secret = self.context.request_nhk_app(get_public_keys(employer).npk_m_hash);
        self.context.push_nullifier_unsafe(poseidon2_hash([secret, employee.to_field(), month as Field]));

        let delivery = MessageDelivery::onchain_unconstrained();
        self.storage.earnings.at(employee).add(salary + bonus).deliver(delivery);
        self.emit(Payslip { month, salary, bonus }).deliver_to(employee, delivery);
        let accountant = self.storage.accountant.read();
        self.emit(Booked { month }).deliver_to(accountant, delivery);
        self.enqueue_self._count_payment();
    }

    #[external("public")]
    #[only_self]
    fn _count_payment() {
        self.storage.payments.write(self.storage.payments.read() + 1);
    }

    #[external("public")]
    #[view]
    fn payments() -> u64 {
        self.storage.payments.read()
    }

    #[external("utility")]
    unconstrained fn earned(employee: AztecAddress) -> u128 {
        self.storage.earnings.at(employee).balance_of()
    }
}
