"""A Mermaid diagram of a workflow, drawn by walking its table with data that is not known."""

from collections import defaultdict

from validator.core.states import UNKNOWN
from validator.core.values import pick
from validator.flow.engine import DELEGATE, REPEAT, Machine, Position, fields
from validator.flow.workflow import Workflow

Node = tuple[int, str]  # a step and the kind of action there
_MANY = 3  # a row that leaves this many nodes is drawn once, from a node of its own


def mermaid(workflow: Workflow) -> str:
    """A node for each action of each step, and an arrow for each row, labelled with its event and its id."""
    machine, steps = workflow.machine, workflow.flow.steps
    first = machine.locate({})
    edges = _walk(machine, first)
    nodes = {(first.step, first.kind)} | {target for _, _, target in edges}
    lines = ["flowchart TD"]
    for number, step in enumerate(steps, 1):
        lines.append(f'  subgraph step{number}["{number}. {_text(pick(step.title, workflow.locale))}"]')
        for node in sorted(node for node in nodes if node[0] == number):
            shape = f'[["{step.skill}"]]' if node[1] == DELEGATE else f'(["{node[1]}"])'
            lines.append(f"    {_name(node)}{shape}")
        lines.append("  end")
    lines.append(f'  begin((" ")) --> {_name((first.step, first.kind))}')
    for count, ((event, row, target), sources) in enumerate(edges.items()):
        label = _text(event if row == event else f"{event}: {row}")
        if len(sources) < _MANY:
            lines += [f'  {_name(source)} -->|"{label}"| {_name(target)}' for source in sorted(sources)]
        else:
            where = ", ".join(str(number) for number in sorted({number for number, _ in sources}))
            origin = _text(workflow.say("flow.diagram.from", steps=where))
            lines.append(f'  from{count}>"{origin}"] -.->|"{label}"| {_name(target)}')
    return "\n".join(lines)


def _walk(machine: Machine, first: Position) -> dict[tuple[str, str, Node], set[Node]]:
    """For each event, row and target, the nodes from which it can be taken."""
    edges: dict[tuple[str, str, Node], set[Node]] = defaultdict(set)
    seen, queue = set(), [first]
    for at in queue:
        if (key := (at.step, at.kind, frozenset(at.flags), frozenset(at.kept))) in seen:
            continue
        seen.add(key)
        for event in machine.flow.events:
            data = dict.fromkeys(fields(machine.schema(at, event)), UNKNOWN)
            for row in machine.outcomes(at, event):
                if row.then["action"] != REPEAT:
                    queue.append(moved := machine.advance(at, row, data))
                    edges[event, row.id, (moved.step, moved.kind)].add((at.step, at.kind))
    return edges


def _name(node: Node) -> str:
    return f"{node[1]}{node[0]}"


def _text(text: str) -> str:
    """A label that Mermaid shows as it stands."""
    return "".join(char if char.isalnum() or char in " .,:-_" else f"#{ord(char)};" for char in text)
