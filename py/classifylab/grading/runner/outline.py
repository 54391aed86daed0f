"""Which parts of a file lean on which, as far as can be told without running it."""

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module

from classifylab.grading.runner.statements import Statement


class Outline:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.binding: dict[str, list[Statement]] = {}
        """The statements that give each global name its value, in order."""
        for statement in statements:
            for name in statement.binds:
                self.binding.setdefault(name, []).append(statement)

    def definition(self, name: str) -> Statement | None:
        """The statement that last defines the name, preferring written code to a stub."""
        found = self.binding.get(name, [])
        functions = [each for each in found if each.is_definition]
        written = [each for each in functions if not each.is_stub]
        return (written or functions or found)[-1] if found else None

    def reach(self, *names: str, avoiding: Collection[str] = ()) -> list[str]:
        """These names, and each of the file's own that they use, however indirectly."""
        found = list(names)
        seen = {*names, *avoiding}
        for name in found:
            for statement in self._in_force(name):
                new = sorted((statement.reads & self.binding.keys()) - seen)
                seen.update(new)
                found += new
        return found

    def needed_by(self, *names: str, avoiding: Collection[str] = ()) -> list[Statement]:
        """The statements without which these names would not work, in order."""
        reached = set(self.reach(*names, avoiding=avoiding))
        return [each for each in self.statements if reached.intersection(each.binds)]

    def delegates(self, names: Sequence[str]) -> dict[str, dict[str, str]]:
        """For each function, the helpers that it shares with another whose work they do."""
        owners = {own: name for name in names for own in self._handed_all_by(name, names)}
        return {
            name: {
                own: owner
                for own, owner in owners.items()
                if own in self.reach(name, avoiding=[owner])
            }
            for name in names
        }

    def first_use(self, name: str, words: Mapping[str, Sequence[str]]) -> tuple[str, int] | None:
        """A word that the function uses, other than through the helpers listed for that word."""
        for word, excused in words.items():
            for reached in self.reach(name, avoiding=excused):
                for statement in self._in_force(reached):
                    for line in self._lines_using(word, statement):
                        return word, line
        return None

    def may_have_a_ceiling(self, name: str, names: Sequence[str]) -> bool:
        """Whether the function, by its own code, could be right only up to some size."""
        return any(
            statement.may_have_a_ceiling
            for reached in self.reach(name, avoiding=names)
            for statement in self._in_force(reached)
        )

    def _in_force(self, name: str) -> list[Statement]:
        """A function that is defined again no longer counts, unless something else keeps it."""
        found = self.binding.get(name, [])
        last = self.definition(name) if len(found) > 1 else None
        return [each for each in found if not (last and each.is_definition and each is not last)]

    def _handed_all_by(self, name: str, names: Sequence[str]) -> Iterator[str]:
        """The student's own functions to which this one passes exactly its own parameters."""
        definition = self.definition(name)
        if not definition or not isinstance(definition.node, ast.FunctionDef):
            return
        helpers = {
            own
            for own in (definition.reads & self.binding.keys()).difference(names)
            if self.binding[own][-1].is_definition
        }
        for node in ast.walk(definition.node) if helpers else ():
            match node:
                case ast.Call(func=ast.Name(id=own), args=passed, keywords=[]) if own in helpers:
                    if list(map(ast.unparse, passed)) == definition.parameters:
                        yield own

    def _starred_from(self, module: str) -> Collection[str]:
        """The names that the file has only from `from module import *`."""
        for each in self.binding.get("*", []):
            if isinstance(each.node, ast.ImportFrom) and each.node.module == module:
                with suppress(ImportError):
                    return vars(import_module(module)).keys() - self.binding.keys()
        return ()

    def _lines_using(self, word: str, statement: Statement) -> Iterator[int]:
        """Neither a variable nor a function of the student's own is the thing that is forbidden."""
        own = [each for each in self.binding.get(word, []) if not each.is_import]
        is_global = word in statement.reads and not any(each.is_definition for each in own)
        is_own_method = any(
            isinstance(member, ast.FunctionDef) and member.name == word
            for each in self.statements
            if isinstance(each.node, ast.ClassDef)
            for member in each.node.body
        )
        starred = self._starred_from(word)
        for node in ast.walk(statement.node) if statement.node else ():
            match node:
                case ast.Call(func=ast.Name(id=found)) if is_global and found == word:
                    named = [found]
                case ast.Name(id=found) if is_global and found == word and not own:
                    named = [found]
                case ast.Name(id=found) if found in starred and found in statement.reads:
                    named = [word]
                case ast.Attribute(attr=found) if not is_own_method:
                    named = [found]
                case ast.While():
                    named = ["while"]
                case (
                    ast.For() | ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp()
                ):
                    named = ["for"]
                case ast.Import(names=aliases):
                    named = [part for alias in aliases for part in alias.name.split(".")]
                case ast.ImportFrom(module=module, names=aliases):
                    named = [*(module or "").split("."), *(alias.name for alias in aliases)]
                case _:
                    continue
            if word in named:
                yield node.lineno
