"""Reserve machines for jobs, and pull them forward."""

import sys
from dataclasses import dataclass
from itertools import groupby


@dataclass(eq=False)
class Booking:
    start: int
    end: int
    machines: range
    user: str = ""

    def meets(self, start, end):
        return self.start < end and start < self.end


@dataclass(eq=False)
class Job:
    name: str
    user: str
    width: int
    estimate: int
    actual: int
    needs: list
    state: str = "waiting"

    def ends(self, booking):
        return booking.start + min(self.actual, self.estimate)


class Cluster:
    def __init__(self, size, share):
        self.size, self.share = size, share
        self.jobs, self.booked, self.outages = {}, {}, []
        self.now, self.out = 0, []

    def say(self, *words):
        self.out.append(" ".join(map(str, (self.now, *words))) + "\n")

    def having(self, state):
        return [job for job in self.jobs.values() if job.state == state]

    def fit(self, job, start, others):
        met = [other for other in others if other.meets(start, start + job.estimate)]
        own = [other for other in met if other.user == job.user]
        for moment in (max(start, other.start) for other in own):
            used = sum(len(other.machines) for other in own if other.meets(moment, moment + 1))
            if used + job.width > self.share:
                return None
        busy = {machine for other in met for machine in other.machines}
        stretches = [list(run) for taken, run in groupby(range(self.size), busy.__contains__) if not taken]
        best = min((run for run in stretches if len(run) >= job.width), key=len, default=None)
        return best and Booking(start, start + job.estimate, range(best[0], best[0] + job.width), job.user)

    def earliest(self, job):
        others = self.outages + [booking for other, booking in self.booked.items() if other is not job]
        ready = max([self.now, *(self.booked[need].end for need in job.needs if need in self.booked)])
        others = [other for other in others if other.end > ready]
        starts = sorted({ready, *(other.end for other in others)})
        return next(filter(None, (self.fit(job, start, others) for start in starts)))

    def compress(self):
        changed = True
        while changed:
            changed = False
            for job in sorted(self.having("waiting"), key=lambda job: self.booked[job].start):
                booking = self.earliest(job)
                if booking.start < self.booked[job].start:
                    self.booked[job], changed = booking, True

    def with_dependants(self, jobs):
        found = []
        for job in self.jobs.values():
            if job in jobs or (job in self.booked and any(need in found for need in job.needs)):
                found.append(job)
        return found

    def fail(self, first, word):
        for job in self.with_dependants([first]):
            self.say(word if job is first else "drop", job.name)
            self.booked.pop(job, None)
            job.state = "failed"

    def outage(self, first, last, start, length):
        outage = Booking(start, start + length, range(first, last + 1))
        self.outages.append(outage)
        hit = [
            job
            for job, booking in self.booked.items()
            if booking.meets(start, outage.end) and set(booking.machines) & set(outage.machines)
        ]
        evicted = self.with_dependants(hit)
        for job in evicted:
            del self.booked[job]
        for job in evicted:
            self.say("evict", job.name)
            job.state, self.booked[job] = "waiting", self.earliest(job)
        self.compress()

    def command(self, words):
        match words:
            case ["submit", name, user, width, estimate, actual, *names]:
                needs = [self.jobs[each] for each in names]
                job = self.jobs[name] = Job(name, user, int(width), int(estimate), int(actual), needs)
                if any(need.state == "failed" for need in needs):
                    self.fail(job, "drop")
                else:
                    self.booked[job] = self.earliest(job)
            case ["outage", *numbers]:
                self.outage(*map(int, numbers))
            case ["cancel", name] if self.jobs[name] in self.booked:
                self.fail(self.jobs[name], "cancel")
                self.compress()
            case ["plan"]:
                bookings = [(job.name, self.booked[job]) for job in self.having("waiting")]
                self.say("plan", *(f"{name}@{each.start}:{each.machines[0]}" for name, each in bookings))

    def finish_jobs(self):
        ending = [job for job in self.having("running") if job.ends(self.booked[job]) == self.now]
        for job in ending:
            if job.actual > job.estimate:
                self.fail(job, "kill")
            else:
                self.say("done", job.name)
                job.state = "done"
                del self.booked[job]
        if ending:
            self.compress()

    def run(self, commands):
        while commands or self.booked:
            times = [job.ends(at) if job.state == "running" else at.start for job, at in self.booked.items()]
            self.now = min(times + [int(words[0]) for words in commands[:1]])
            self.finish_jobs()
            while commands and int(commands[0][0]) == self.now:
                self.command(commands.pop(0)[1:])
            for job in self.having("waiting"):
                if self.booked[job].start == self.now:
                    job.state = "running"
                    self.say("start", job.name, self.booked[job].machines[0])


def solve(text: str) -> str:
    first, *commands = (line.split() for line in text.splitlines())
    cluster = Cluster(*map(int, first))
    cluster.run(commands)
    return "".join(cluster.out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
