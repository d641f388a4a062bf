"""The courses' three ways to write an agent in Python, each behind the same methods."""

import sys

import robotwar_link as link
import robotwar_modules as modules

ACTIONS = ["forward", "left", "right", "grab", "shoot", "climb"]
SENSES = ["stench", "breeze", "glitter", "bump", "scream"]
GLITTER = 1 << SENSES.index("glitter")
FLAGS = [tuple(bool(bits >> sense & 1) for sense in range(5)) for bits in range(32)]
UCI_ACTIONS = dict(zip(["FORWARD", "TURN_LEFT", "TURN_RIGHT", "GRAB", "SHOOT", "CLIMB"], ACTIONS))


def _no_action(method, value):
    return link.Unusable(f"{method} returned {value!r}, which is not an Action")


class UciClass:
    rules = "uci"
    method = "getAction"
    usual_name = "MyAI"

    def __init__(self, module, name):
        self.kind = getattr(module, name)

    def begin_try(self, trail):
        self.trail = trail
        self.get_action = self.kind().getAction

    def process(self, senses):
        action = self.get_action(*FLAGS[senses])
        try:
            return UCI_ACTIONS[action._name_]
        except (AttributeError, KeyError):
            print(f"getAction returned {action!r}, which costs a point and does nothing")
        # The shell lets a turn pass. The game has no action for that, so one is taken in vain.
        if senses & GLITTER and self.trail.cell == 0:
            raise _no_action(self.method, action)
        return "climb" if senses & GLITTER else "grab"

    def end_world(self):
        pass


class HolderClass:
    rules = "textbook"
    method = "Process"
    usual_name = "Agent"
    prefix = ""

    def __init__(self, module, name):
        # The simulator's own Percept.py may lie beside the agent.
        self.percept = __import__("Percept").Percept
        self.agent = getattr(module, name)()

    def notify(self, method, *arguments):
        if hasattr(self.agent, self.prefix + method):
            getattr(self.agent, self.prefix + method)(*arguments)

    def ask(self, flags):
        percept = self.percept()
        vars(percept).update(zip(SENSES, flags))
        return self.agent.Process(percept)

    def begin_try(self, _trail):
        self.notify("Initialize")

    def process(self, senses):
        action = self.ask(FLAGS[senses])
        if action not in range(len(ACTIONS)):
            raise _no_action(self.method, action)
        return ACTIONS[int(action)]

    def end_world(self):
        del self.agent


class HolderFunctions(HolderClass):
    method = "PyAgent_Process"
    prefix = "PyAgent_"

    def __init__(self, module, _name):
        self.agent = module
        self.notify("Constructor")

    def ask(self, flags):
        return self.agent.PyAgent_Process(*map(int, flags))

    def end_world(self):
        self.notify("Destructor")


def _check_forwarding(module):
    """A PyAgent.py may only pass each call on to Agent.py. If that is missing, it has imported ours."""
    imported = sys.modules.get("Agent")
    if imported is None or modules.is_users(imported.__file__):
        return
    try:
        HolderFunctions(module, None).begin_try(None)
    except AttributeError as error:
        if "'Agent'" in str(error):
            raise link.NoPlayer("it has no agent, and passes each call on to a missing Agent.py")
    except Exception:
        pass  # Its first game will report that.


def find_agent(module, wanted):
    """The interface and name of the agent that plays, and the names of the file's others."""
    if hasattr(module, HolderFunctions.method) and wanted in (None, "PyAgent"):
        _check_forwarding(module)
        return HolderFunctions, "PyAgent", []
    classes = modules.classes_in(module)
    agents = {
        name: interface
        for interface in (UciClass, HolderClass)
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind in classes and hasattr(kind, interface.method)
        if not getattr(kind, "__abstractmethods__", None)
        if not (interface is UciClass and kind.__name__ in ("Agent", "RandomAI", "ManualAI"))
    }
    if not agents:
        raise link.NoPlayer(
            "it has no agent: a class with getAction or Process, or a function PyAgent_Process"
        )
    # A base class that the file imports plays only if the file defines no agent itself.
    own = [name for name in agents if getattr(module, name).__module__ == module.__name__]
    names = own or list(agents)
    usual = [name for name in names if name == agents[name].usual_name]
    name = wanted or (usual or names)[-1]
    if name not in agents:
        raise link.Unusable(f"it has no agent {name}, only {', '.join(agents)}")
    return agents[name], name, [other for other in agents if other != name]


class UciBase:
    """Restores the class of Agent.py. Making its enum for each world would add 80 % to `wumpus eval`."""

    def __init__(self):
        module = sys.modules.get("Agent")
        base = getattr(module, "Agent", None)
        is_plain = hasattr(base, "Action") and modules.MODULE_NAME != "Agent" and all(
            name.startswith("_") or callable(value) or isinstance(value, type(sys))
            for name, value in [*vars(module).items(), *vars(base).items()]
        )
        self.base = base if hasattr(base, "Action") else None
        self.members = dict(vars(base)) if is_plain else None
        if is_plain:
            modules.keep("Agent")

    def restore(self):
        if self.base and self.members is None:
            sys.modules.pop("Agent", None)
        elif self.base and vars(self.base) != self.members:
            for name, value in list(vars(self.base).items()):
                if name not in self.members:
                    delattr(self.base, name)
                elif value is not self.members[name]:
                    setattr(self.base, name, self.members[name])
