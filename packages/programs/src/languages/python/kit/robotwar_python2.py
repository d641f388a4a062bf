"""Tells whether an error comes from code that was written for Python 2."""

import re

import robotwar_modules as modules

MESSAGES = re.compile(
    r"inconsistent use of tabs"
    r"|name '(xrange|raw_input|unicode|unichr|basestring|long|cmp|reduce|reload|execfile)' is not"
    r"|named '(Queue|cPickle|c?StringIO|sets|Tkinter|ConfigParser|urllib2|__builtin__)'"
    r"|attribute '(iteritems|iterkeys|itervalues|has_key|maxint|setdefaultencoding)'"
    r"|'(dict_keys|dict_values|dict_items|map|filter|zip)' object (is not subscr|has no attr)"
    r"|type '(map|filter|zip)' has no len|'range' object has no attribute"
    r"|'cmp' is an invalid keyword|unexpected keyword argument 'cmp'"
    r"|for >>: 'builtin_function_or_method'|name '(izip|imap|ifilter)' from"
)
COMMENT_OR_STRING = re.compile(
    r"""#[^\n]*|("{3}|'{3})(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2""", re.DOTALL
)
SYNTAX = re.compile(
    r"""(^|[:;])[ \t]*(print|exec)([ \t]*"|[ \t]+[\w\[{])"""
    r"""|\b(except[ \t]+([\w.]+|\(.*\))|raise[ \t]+[\w.]+)[ \t]*,"""
    r"""|<>|`.+`|(?<![\w.])(0+[1-7][0-7]*|\d+L)(?![\w.])|\bur"|\blambda[ \t]*\("""
    r"""|\bdef[ \t]+\w+[ \t]*\(([\w \t,]*,)?[ \t]*\(""",
    re.MULTILINE,
)


def is_python_2(error, text):
    if MESSAGES.search(text):
        return True
    if not isinstance(error, SyntaxError) or not modules.is_users(error.filename):
        return False
    # Python names only the first error, which need not be the telling one.
    source = modules.read(error.filename)
    return bool(SYNTAX.search(COMMENT_OR_STRING.sub(lambda found: '""' * bool(found.lastindex), source)))
