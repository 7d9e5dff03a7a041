use aztec::macros::aztec;

#[aztec]
pub contract BallotBox {
    use aztec::{
        macros::{functions::{external, initializer, only_self, view}, storage::storage},
        messages::delivery::MessageDelivery,
        note::note_getter_options::NoteGetterOptions,
        protocol::address::AztecAddress,
        state_vars::{Map, Owned, PrivateSet, PublicImmutable, PublicMutable, SingleUseClaim},
    };
    use field_note::FieldNote;

    #[storage]
    struct Storage<Context> {
        clerk: PublicImmutable<AztecAddress, Context>,
        open: Map<Field, PublicMutable<bool, Context>, Context>,
        tallies: Map<Field, Map<Field, PublicMutable<u64, Context>, Context>, Context>,
        passes: Owned<PrivateSet<FieldNote, Context>, Context>,
        turns: Map<Field, Owned<SingleUseClaim<Context>, Context>, Context>,
    }

    #[external("public")]
    #[initializer]
    fn constructor(clerk: AztecAddress) {
        self.storage.clerk.initialize(clerk);
    }

    #[external("private")]
    fn register(voter: AztecAddress) {
        assert(self.msg_sender() == self.storage.clerk.read(), "only the clerk registers voters");
        self.storage.passes.at(voter).insert(FieldNote { value: 1 }).deliver(MessageDelivery::onchain_unconstrained());
    }

    #[external("public")]
    fn set_open(poll: Field, open: bool) {
        assert(self.msg_sender() == self.storage.clerk.read(), "only the clerk opens and closes polls");
        self.storage.open.at(poll).write(open);
    }

    #[external("private")]
    fn vote(poll: Field, choice: Field) {
        let voter = self.msg_sender();
        let passes = self.storage.passes.at(voter).get_notes(NoteGetterOptions::new().set_limit(1));
        assert(passes.len() == 1, "you are not registered");
        self.storage.turns.at(poll).at(voter).claim();
        self.enqueue_self._count(poll, choice);
    }

    #[external("public")]
    #[only_self]
    fn _count(poll: Field, choice: Field) {
        assert(self.storage.open.at(poll).read(), "the poll is closed");
        let tally = self.storage.tallies.at(poll).at(choice);
        tally.write(tally.read() + 1);
    }

    #[external("public")]
    #[view]
    fn tally(poll: Field, choice: Field) -> u64 {
        self.storage.tallies.at(poll).at(choice).read()
    }
}
