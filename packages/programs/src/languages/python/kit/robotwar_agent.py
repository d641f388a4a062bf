"""Plays an agent that was written for a course. See agent-dialects.ts for what it reads."""

import sys
from time import monotonic

import robotwar_link as link
from robotwar_interfaces import UciBase, find_agent
from robotwar_modules import ancestors_of
from robotwar_trail import Trail

SECONDS_TO_HOLD = 0.05


class Host:
    # There is no trail until the first move of a try.
    interface = name = base = agent = trail = None

    def introduce(self, module):
        self.interface, self.name, others = find_agent(module, sys.argv[2] or None)
        self.base = UciBase()
        kind = getattr(module, self.name, None)
        return {
            "agent": self.name,
            "others": others,
            "buildsOn": ancestors_of(kind) if isinstance(kind, type) else [],
            "rules": self.interface.rules,
            "gameOver": hasattr(self.interface, "notify"),
        }

    def end_world(self):
        agent, self.agent = self.agent, None
        try:
            if agent:
                agent.end_world()
        except BaseException:
            pass  # Its games have been scored, and the next world is not to blame.

    def begin_try(self):
        self.trail = Trail()
        if self.agent is None:
            self.base.restore()
            self.agent = self.interface(link.run_module(), self.name)
        self.agent.begin_try(self.trail)

    def answer(self, kind, number, ahead=0):
        due = monotonic() + SECONDS_TO_HOLD
        if self.trail is None:
            self.begin_try()
        if kind == b"g":
            self.agent.notify("GameOver", int(number))
            return link.send()
        senses = int(number)
        for left in range(int(ahead), -1, -1):
            self.trail.sense(senses)
            action = self.agent.process(senses)
            senses = self.trail.act(action)
            if left == 0 or senses is None:
                return link.send_line(b'{"action":"%s"}\n' % action.encode())
            link.send_line(b'{"action":"%s","more":true}\n' % action.encode(), monotonic() < due)

    def serve(self):
        for line in link.lines:
            words = line.split()
            if words[0] == b"w":
                self.end_world()
                link.seed(int(words[1]))
            elif words[0] == b"i":
                self.trail = None
            else:
                try:
                    self.answer(*words)
                except BaseException as error:
                    link.send(**link.describe(error))
        self.end_world()


host = Host()
link.greet(host.introduce)
host.serve()
