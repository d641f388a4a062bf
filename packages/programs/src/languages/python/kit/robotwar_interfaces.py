"""The courses' three ways to write an agent in Python, each behind the same four methods."""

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


def _holder_action(method, value):
    if value in range(len(ACTIONS)):
        return ACTIONS[int(value)]
    raise _no_action(method, value)


def _call(owner, method, *arguments):
    if hasattr(owner, method):
        getattr(owner, method)(*arguments)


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
            return self.idle(senses, action)

    def idle(self, senses, value):
        """The shell lets a turn pass. The game has no action for that, so one is taken in vain."""
        if not senses & GLITTER:
            return "grab"
        if self.trail.cell != 0:
            return "climb"
        raise _no_action(self.method, value)

    def end_world(self):
        pass


class HolderClass:
    rules = "textbook"
    method = "Process"
    usual_name = "Agent"

    def __init__(self, module, name):
        # The simulator's own Percept.py may lie beside the agent.
        self.percept = __import__("Percept").Percept
        self.agent = getattr(module, name)()

    def begin_try(self, _trail):
        _call(self.agent, "Initialize")

    def process(self, senses):
        percept = self.percept()
        vars(percept).update(zip(SENSES, FLAGS[senses]))
        return _holder_action(self.method, self.agent.Process(percept))

    def game_over(self, score):
        _call(self.agent, "GameOver", score)

    def end_world(self):
        del self.agent


class HolderFunctions:
    rules = "textbook"
    method = "PyAgent_Process"

    def __init__(self, module, _name):
        self.module = module
        _call(module, "PyAgent_Constructor")

    def begin_try(self, _trail):
        _call(self.module, "PyAgent_Initialize")

    def process(self, senses):
        return _holder_action(self.method, self.module.PyAgent_Process(*map(int, FLAGS[senses])))

    def game_over(self, score):
        _call(self.module, "PyAgent_GameOver", score)

    def end_world(self):
        _call(self.module, "PyAgent_Destructor")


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
    """Making the enum of Agent.py takes longer than most games, so its class is restored instead."""

    def __init__(self):
        module = sys.modules.get("Agent")
        base = getattr(module, "Agent", None)
        is_plain = hasattr(base, "Action") and modules.MODULE_NAME != "Agent" and all(
            name.startswith("_") or callable(value) or isinstance(value, type(sys))
            for name, value in [*vars(module).items(), *vars(base).items()]
        )
        self.base = base if hasattr(base, "Action") else None
        self.members = None
        if is_plain:
            self.members = dict(vars(base))
            modules.keep("Agent")

    def restore(self):
        if self.base is None or vars(self.base) == self.members:
            return
        if self.members is None:
            sys.modules.pop("Agent", None)
            return
        for name, value in list(vars(self.base).items()):
            if name not in self.members:
                delattr(self.base, name)
            elif value is not self.members[name]:
                setattr(self.base, name, self.members[name])
