use aztec::{protocol::address::AztecAddress, test::helpers::test_environment::TestEnvironment};
use step_counter::StepCounter;

unconstrained fn deployed() -> (TestEnvironment, AztecAddress, AztecAddress, AztecAddress) {
    let mut env = TestEnvironment::new();
    let admin = env.create_light_account();
    let walker = env.create_light_account();
    let initializer = StepCounter::interface().constructor(admin);
    let counter = env.deploy("@step_counter/StepCounter").with_public_initializer(admin, initializer);
    (env, counter, admin, walker)
}

#[test]
unconstrained fn a_walker_keeps_a_total() {
    let (env, counter, _, walker) = deployed();
    env.call_private(walker, StepCounter::at(counter).record(4000));
    env.call_private(walker, StepCounter::at(counter).record(1500));
    assert_eq(env.execute_utility(StepCounter::at(counter).steps_of(walker)), 5500);
}

#[test]
unconstrained fn entries_are_counted() {
    let (env, counter, admin, walker) = deployed();
    env.call_private(walker, StepCounter::at(counter).record(4000));
    env.call_private(admin, StepCounter::at(counter).record(250));
    assert_eq(env.view_public(StepCounter::at(counter).entries()), 2);
}

#[test(should_fail)]
unconstrained fn a_paused_counter_rejects_entries() {
    let (env, counter, admin, walker) = deployed();
    env.call_public(admin, StepCounter::at(counter).set_paused(true));
    env.call_private(walker, StepCounter::at(counter).record(10));
}
