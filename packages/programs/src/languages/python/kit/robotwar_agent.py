"""Plays an agent that was written for a course. See agent-dialects.ts for what it reads."""

import sys
from time import monotonic

import robotwar_link as link
from robotwar_interfaces import ACTIONS, UciBase, find_agent
from robotwar_modules import ancestors_of
from robotwar_trail import Trail

ANSWERS = {action: b'{"action":"%s"}\n' % action.encode() for action in ACTIONS}
ANSWERS_WITH_MORE = {action: line.replace(b"}", b',"more":true}') for action, line in ANSWERS.items()}
SECONDS_TO_HOLD = 0.05


class Host:
    interface = name = base = agent = trail = None
    is_new_try = False

    def introduce(self, module):
        wanted = sys.argv[2] if len(sys.argv) > 2 else None
        self.interface, self.name, others = find_agent(module, wanted)
        self.base = UciBase()
        kind = getattr(module, self.name, None)
        return {
            "agent": self.name,
            "others": others,
            "buildsOn": ancestors_of(kind) if isinstance(kind, type) else [],
            "rules": self.interface.rules,
            "gameOver": hasattr(self.interface, "game_over"),
        }

    def end_world(self):
        agent, self.agent = self.agent, None
        try:
            if agent:
                agent.end_world()
        except BaseException:
            pass  # Its games have been scored, and the next world is not to blame.

    def begin_try(self):
        self.is_new_try = False
        self.trail = Trail()
        if self.agent is None:
            self.base.restore()
            self.agent = self.interface(link.run_module(), self.name)
        self.agent.begin_try(self.trail)

    def answer(self, kind, number, ahead=0):
        due = monotonic() + SECONDS_TO_HOLD
        if self.is_new_try:
            self.begin_try()
        if kind == b"g":
            self.agent.game_over(int(number))
            return link.send()
        senses = int(number)
        for left in range(int(ahead), -1, -1):
            self.trail.sense(senses)
            action = self.agent.process(senses)
            senses = self.trail.act(action)
            if left == 0 or senses is None:
                return link.send_line(ANSWERS[action])
            link.send_line(ANSWERS_WITH_MORE[action], monotonic() < due)

    def serve(self):
        for line in link.lines:
            words = line.split()
            if words[0] == b"w":
                self.end_world()
                link.seed(int(words[1]))
            elif words[0] == b"i":
                self.is_new_try = True
            else:
                try:
                    self.answer(*words)
                except BaseException as error:
                    link.send(**link.describe(error))
        self.end_world()


host = Host()
link.greet(host.introduce, link.run_module)
host.serve()
