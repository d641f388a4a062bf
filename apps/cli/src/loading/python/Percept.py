"""What an agent's Process is given, with the members that Holder's simulator gives it."""


class Percept:
    def __init__(self, stench=False, breeze=False, glitter=False, bump=False, scream=False):
        self.set_percept(stench, breeze, glitter, bump, scream)

    def set_percept(self, stench, breeze, glitter, bump, scream):
        vars(self).update(stench=stench, breeze=breeze, glitter=glitter, bump=bump, scream=scream)

    def __repr__(self):
        return "[%s]" % ",".join(f"{sense.title()}={on}" for sense, on in vars(self).items())
