"""What an agent's Process is given, with the members that Holder's simulator gives it."""


class Percept:
    def __init__(self):
        self.set_percept(*[False] * 5)

    def set_percept(self, stench, breeze, glitter, bump, scream):
        vars(self).update(stench=stench, breeze=breeze, glitter=glitter, bump=bump, scream=scream)

    def __repr__(self):
        return "[%s]" % ",".join(f"{sense.title()}={on}" for sense, on in vars(self).items())
