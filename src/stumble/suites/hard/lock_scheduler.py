"""Schedule tasks with inherited priorities over a very long time."""

import sys
from dataclasses import dataclass


@dataclass(eq=False)
class Task:
    name: str
    priority: int
    alarm: int | None
    steps: list
    credit: int = 0
    boosted: int = 0
    wants: str | None = None


class Processor:
    def __init__(self, quantum, tasks):
        self.quantum, self.tasks = quantum, tasks
        self.now = 0
        self.ready, self.waiting, self.out = [], [], []
        self.holder = {}

    def say(self, task, event):
        self.out.append(f"{self.now} {task.name} {event}\n")

    def effective(self, task):
        donors = [self.effective(other) for other in self.waiting if self.holder.get(other.wants) is task]
        return max([task.priority, *donors])

    def join(self, task):
        if task.wants:
            self.waiting.remove(task)
        task.credit, task.alarm, task.wants = self.quantum, None, None
        self.ready.append(task)

    def fail(self, task, lock, why):
        self.say(task, f"{why} {lock}")
        while task.steps and task.steps.pop(0) != ["unlock", lock]:
            pass

    def release(self, lock):
        del self.holder[lock]
        waiters = [task for task in self.waiting if task.wants == lock]
        if waiters:
            heir = self.holder[lock] = max(waiters, key=self.effective)
            self.say(heir, f"gets {lock}")
            self.join(heir)

    def lock(self, task, lock, patience):
        if lock not in self.holder:
            self.holder[lock] = task
            return
        blocker = self.holder[lock]
        while blocker.wants:
            blocker = self.holder[blocker.wants]
        if blocker is task:
            self.fail(task, lock, "deadlock")
        else:
            self.ready.remove(task)
            self.waiting.append(task)
            task.wants, task.alarm = lock, self.now + patience

    def instant_step(self, task):
        match task.steps.pop(0) if task.steps else None:
            case ["sleep", ticks]:
                self.ready.remove(task)
                task.alarm = self.now + ticks
            case ["lock", lock, patience]:
                self.lock(task, lock, patience)
            case ["unlock", lock]:
                if self.holder.get(lock) is task:
                    self.release(lock)
            case None:
                self.ready.remove(task)
                self.say(task, f"ends {task.boosted}")
                for lock in [lock for lock in reversed(self.holder) if self.holder[lock] is task]:
                    self.release(lock)

    def use(self, task, ticks):
        self.now += ticks
        if self.effective(task) > task.priority:
            task.boosted += ticks
        task.steps[0][1] -= ticks
        if not task.steps[0][1]:
            task.steps.pop(0)

    def skip_rounds(self, chosen, alarms):
        """Passes over whole rounds of turns in which nothing happens."""
        level = self.effective(chosen)
        peers = [task for task in self.ready if self.effective(task) == level]
        # Once the peers are last in the queue with full credit, a round leaves the queue as it was.
        if self.ready[-len(peers) :] != peers:
            return
        if all(is_running(task) and task.credit == self.quantum for task in peers):
            limits = [(task.steps[0][1] - 1) // self.quantum for task in peers]
            limits += [(alarm - self.now - 1) // (self.quantum * len(peers)) for alarm in alarms]
            for task in peers:
                self.use(task, min(limits) * self.quantum)

    def run(self):
        last = None
        while True:
            for task in self.tasks:
                if task.alarm == self.now:
                    if task.wants:
                        self.fail(task, task.wants, "timeout")
                    self.join(task)
            if last and not last.credit:
                self.ready.remove(last)
                self.join(last)
            while (last := max(self.ready, key=self.effective, default=None)) and not is_running(last):
                self.instant_step(last)
            alarms = [task.alarm for task in self.tasks if task.alarm is not None]
            if last:
                self.skip_rounds(last, alarms)
                last.credit -= 1
                self.use(last, 1)
            elif alarms:
                self.now = min(alarms)
            else:
                return


def is_running(task):
    return bool(task.steps) and task.steps[0][0] == "run"


def solve(text: str) -> str:
    quantum, *lines = text.splitlines()
    tasks = []
    for line in lines:
        name, priority, start, *words = line.split()
        steps = [[int(part) if part.isdigit() else part for part in word.split(":")] for word in words]
        tasks.append(Task(name, int(priority), int(start), steps))
    processor = Processor(int(quantum), tasks)
    processor.run()
    return "".join(processor.out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
