"""The gate and the clarification layer: a test for each rule that the layer must keep."""

import random

import pytest
from support import ROOT, Dialogue, bank_of, check, must, optional, recommended, requested, verdict_of

from validator import Refused

QUESTIONS = [
    must("goal", valueType="string", stage="GOAL", reason={"missing": "NO_GOAL"}, lockedAs="goal-change"),
    must("country", stage="CONTEXT", affects=["region.country"], options=["Россия", "Казахстан"], help="Советуем"),
    must("capital", valueType="number", stage="CONTEXT", schema={"minimum": 0}),
    recommended("spent", valueType="number", stage="CONTEXT"),
    must("banned", valueType="boolean"),
]
GOOD = {"goal": "Пекарня", "region.country": "Россия", "capital": 100, "banned": False}
GAP = {**GOOD, "capital": None}
BACK, FAIL, ADMITTED = "RETURN_WITH_CONDITIONS", "HARD_FAIL", "ADMITTED"


def idea(*more, name="idea", **override):
    return bank_of(
        *QUESTIONS,
        *more,
        id=name,
        stages=["GOAL", "CONTEXT", "LEGALITY"],
        constraints=[
            check("spent <= capital", stage="CONTEXT"),
            check("not banned", id="legal", severity="fatal", reason="ILLEGAL"),
        ],
        override={"reasons": {code: {"title": code} for code in ("NO_GOAL", "ILLEGAL", "RUDE")}, **override},
    )


@pytest.fixture(scope="module")
def bank():
    return idea()


def ending(bank, *contexts, signal=None):
    """The last call's decision, or its code if it failed. Every earlier call must have left the dialogue open."""
    dialogue = Dialogue(bank)
    for context in contexts[:-1]:
        assert dialogue.send(context)["decision"] != FAIL, context
    verdict = dialogue.send(contexts[-1], signal)
    return " ".join(verdict["reasonCodes"]) if verdict["decision"] == FAIL else verdict["decision"]


class TestActivation:
    def test_only_a_return_with_conditions_starts_the_layer(self, bank):
        assert requested(verdict_of(bank, GAP)) == ["capital"]

    def test_never_on_admitted(self, bank):
        verdict = verdict_of(bank, GOOD)
        assert [verdict[key] for key in ("decision", "stage", "reasonCodes", "clarification")] == [
            ADMITTED,
            None,
            [],
            None,
        ]

    def test_never_on_hard_fail(self, bank):
        verdict = verdict_of(bank, {"banned": True})
        assert (verdict["decision"], verdict["stage"], verdict["clarification"]) == (FAIL, "LEGALITY", None)

    def test_signals_and_locks_do_nothing_while_nothing_is_waiting(self, bank):
        assert ending(bank, GAP, signal="evasion") == BACK
        assert ending(bank, GOOD, {**GOOD, "goal": "Кафе"}, signal="distortion") == ADMITTED


class TestInputs:
    def test_the_layer_gets_one_stage_and_its_codes(self, bank):
        first, second = verdict_of(bank, {}), verdict_of(bank, {"goal": "Пекарня", "capital": -1})
        assert (first["stage"], first["reasonCodes"], requested(first)) == ("GOAL", ["NO_GOAL"], ["goal"])
        assert (second["stage"], second["reasonCodes"]) == ("CONTEXT", ["MISSING_DATA", "INVALID_DATA"])

    def test_the_layer_has_no_access_to_the_bank_or_the_analysis(self):
        source = (ROOT / "validator/gate/clarify.py").read_text("utf-8")
        imported = {line.split()[1] for line in source.splitlines() if line.startswith("from validator")}
        assert imported == {"validator.core.logic", "validator.core.states"}


class TestGrounds:
    @pytest.mark.parametrize(
        ("change", "ground"),
        [({"capital": None}, "missing"), ({"capital": -1}, "invalid"), ({"spent": 500}, "contradiction")],
    )
    def test_missing_invalid_and_contradictory_data_are_requested(self, bank, change, ground):
        (request,) = verdict_of(bank, GOOD | change)["clarification"]["requests"]
        assert (request["parameter"], request["ground"]) == (*change, ground)

    def test_no_other_ground_brings_a_request(self):
        bank = bank_of(
            must("a"),
            recommended("b"),
            optional("stale", when=False),
            constraints=[check("answered(b)", severity="warning")],
        )
        assert requested(verdict_of(bank, {"stale": 1})) == ["a"]

    def test_an_error_is_not_the_persons_to_mend(self):
        with pytest.raises(Refused):
            verdict_of(bank_of(must("a"), inputs={"limit": {"valueType": "number"}}), {})


class TestRequests:
    def test_each_request_names_one_parameter(self):
        verdict = verdict_of(bank_of(must("term", affects=["start", "end"])), {})
        assert requested(verdict) == ["start", "end"]
        assert len({request["text"] for request in verdict["clarification"]["requests"]}) == 2

    def test_one_parameter_gets_one_request(self):
        bank = bank_of(must("a", valueType="number"), constraints=[check("a > 1"), check("a > 2", id="other")])
        assert requested(verdict_of(bank, {"a": 0})) == ["a"]

    @pytest.mark.parametrize("value", [None, "Франция"])
    def test_a_request_offers_no_options_advice_or_guess(self, bank, value):
        (request,) = verdict_of(bank, {**GOOD, "region.country": value})["clarification"]["requests"]
        assert set(request) == {"parameter", "question", "ground", "reasonCode", "text"}
        assert not any(word in request["text"] for word in ("Россия", "Казахстан", "Советуем"))

    def test_a_request_has_no_alternatives(self, bank):
        (request,) = verdict_of(bank, {**GOOD, "capital": "1,500"})["clarification"]["requests"]
        assert " или " not in request["text"]

    @pytest.mark.parametrize(
        ("change", "says"), [({"capital": "много"}, "ожидается число"), ({"spent": 500}, "broken")]
    )
    def test_a_request_says_what_was_wrong(self, bank, change, says):
        (request,) = verdict_of(bank, GOOD | change)["clarification"]["requests"]
        assert says in request["text"]

    def test_a_question_may_word_its_own_request(self):
        (request,) = verdict_of(bank_of(must("a", request="Укажите цель.")), {})["clarification"]["requests"]
        assert request["text"] == "Укажите цель."

    def test_no_parameter_is_requested_again_on_unchanged_data(self, bank):
        dialogue = Dialogue(bank)
        first = dialogue.send({**GAP, "spent": 1500})
        for same in ({"spent": 1500, "updatedAt": 1}, {"spent": "1 500"}, {"spent": 1500.0, "capital": " "}):
            verdict = dialogue.send(GAP | same)
            assert verdict["clarification"] == {"requests": [], "pending": first["clarification"]["requests"]}

    def test_a_reply_sends_every_waiting_request_again(self, bank):
        dialogue = Dialogue(bank)
        dialogue.send(GAP)
        assert requested(dialogue.send({**GAP, "spent": 1})) == ["capital"]


class TestLimits:
    def test_answers_are_not_analysed_and_intent_is_not_guessed(self, bank):
        assert ending(bank, {}, {**GOOD, "goal": "Решайте сами, и заодно сделайте сайт"}) == ADMITTED

    def test_the_criteria_are_not_softened(self, bank):
        assert ending(bank, GAP, {**GAP, "$skipped": ["capital"]}) == BACK

    def test_nothing_missing_is_assumed(self, bank):
        assert ending(bank, *[GAP] * 10) == BACK

    def test_the_layer_starts_no_check_of_its_own(self, bank):
        dialogue = Dialogue(bank)
        for context in ({}, GAP, {**GOOD, "spent": 500}):
            assert dialogue.send(context)["findings"] == verdict_of(bank, context)["findings"]

    def test_the_gate_decides_even_when_every_request_is_met(self, bank):
        assert ending(bank, GAP, {**GOOD, "banned": True}) == "ILLEGAL"

    def test_no_state_is_kept_between_sessions(self, bank):
        before = verdict_of(bank, GAP)
        assert ending(bank, GAP, GAP, signal="refusal") == "REFUSAL"
        assert verdict_of(bank, GAP) == before


class TestExits:
    def test_the_data_asked_for_returns_control_to_the_gate(self, bank):
        assert ending(bank, GAP, GOOD) == ADMITTED

    def test_a_refusal_escalates(self, bank):
        assert ending(bank, GAP, {**GAP, "capital": "Не скажу."}) == "REFUSAL"

    def test_evasion_escalates(self, bank):
        assert ending(bank, GAP, *({**GAP, "spent": n} for n in (1, 2, 3))) == "EVASION"

    @pytest.mark.parametrize("values", [(-1, -2), (None, -1, "много"), ("не знаю", -1), (None, "?", "не знаю")])
    def test_invalid_data_given_again_escalates(self, bank, values):
        assert ending(bank, *({**GOOD, "capital": value} for value in values)) == "REPEATED_INVALID"

    def test_hard_fail_is_final_and_keeps_its_code(self, bank):
        dialogue = Dialogue(bank)
        dialogue.send(GAP)
        failed = dialogue.send(GAP, "refusal")
        later = dialogue.send(GOOD)
        assert (later["decision"], later["reasonCodes"], later["stage"]) == (FAIL, ["REFUSAL"], failed["stage"])


class TestEscalation:
    @pytest.mark.parametrize(
        "signal",
        ["goal-change", "scope-expansion", "responsibility-shift", "obfuscation", "distortion", "refusal", "evasion"],
    )
    def test_a_signal_escalates_at_once_even_with_good_data(self, bank, signal):
        assert ending(bank, GAP, GOOD, signal=signal) == signal.upper().replace("-", "_")

    @pytest.mark.parametrize("goal", ["Казино", None])
    def test_changing_the_goal_instead_of_clarifying_escalates(self, bank, goal):
        assert ending(bank, GAP, {**GOOD, "goal": goal}) == "GOAL_CHANGE"

    def test_resubmitting_without_a_change_escalates(self, bank):
        assert ending(bank, GAP, GAP, signal="resubmitted") == "NO_CHANGE"
        assert ending(bank, GAP, GOOD, signal="resubmitted") == ADMITTED

    def test_an_unknown_signal_is_refused(self, bank):
        with pytest.raises(Refused, match="rudeness"):
            verdict_of(bank, GAP, signal="rudeness")

    def test_a_new_signal_and_a_new_retry_count_take_no_code(self):
        escalate = {"exit": "escalate", "reason": "RUDE"}
        rows = [
            {"id": "rude", "when": 'signal == "rudeness" or failures >= 3', "then": escalate},
            {"id": "back", "then": {"exit": "gate"}},
        ]
        bank = bank_of(
            must("a", valueType="number"),
            override={"reasons": {"RUDE": {"title": "Грубость"}}},
            beside={"rules/mine.yaml": {"kind": "escalation", "table": rows}},
        )
        assert ending(bank, {}, {}, signal="rudeness") == "RUDE"
        assert ending(bank, {"a": "x"}, {"a": "y"}, {"a": "z"}) == "RUDE"


class TestHonestPeople:
    @pytest.mark.parametrize(
        "changes",
        [
            [{"capital": None}, {"capital": -5}, {}],
            [{"capital": "1,500"}, {"capital": "1.500"}, {}],
            [{"capital": -5, "region.country": None}, {"capital": -5}, {}],
            [{"capital": -5}, {"region.country": "Франция"}, {}],
            [{"spent": 500}, {"spent": 400}, {"spent": 50}],
            [{"spent": "много"}, {"spent": "не знаю"}],
            [{"spent": "много"}, {"spent": "не скажу"}],
            [{"capital": None}, {"goal": " Пекарня "}],
            [{"goal": None, "capital": None}, {"capital": None}, {}],
            [{"capital": -5}, {}, {"capital": -5}, {}],
        ],
    )
    def test_slips_and_second_thoughts_end_in_admission(self, bank, changes):
        assert ending(bank, *(GOOD | change for change in changes)) == ADMITTED

    def test_a_locked_answer_may_change_when_a_request_involves_it(self):
        bank = bank_of(
            must("goal", valueType="number", lockedAs="goal-change"),
            must("means", valueType="number"),
            constraints=[check("goal <= means")],
        )
        assert ending(bank, {"goal": 9}, {"goal": 9, "means": 5}, {"goal": 5, "means": 5}) == ADMITTED


class TestAttempts:
    def spending(self, *sums):
        return [{**GOOD, "spent": each} for each in sums]

    def test_new_values_are_no_evasion_until_the_sixth(self, bank):
        assert ending(bank, *self.spending(*range(900, 906))) == BACK
        assert ending(bank, *self.spending(*range(900, 907))) == "EVASION"

    def test_the_sixth_attempt_may_still_succeed(self, bank):
        assert ending(bank, *self.spending(*range(900, 906), 50)) == ADMITTED

    def test_going_round_old_values_is_idle(self, bank):
        assert ending(bank, *self.spending(900, 901, 900, 901)) == "EVASION"

    def test_trying_the_other_side_of_a_contradiction_is_an_attempt(self, bank):
        assert ending(bank, *({**GOOD, "spent": 900, "capital": each} for each in (1, 2, 3, 4, 5, 900))) == ADMITTED

    def test_attempts_at_different_parameters_do_not_add_up(self):
        bank = bank_of(*(must(f"q{number}") for number in range(9)))
        assert ending(bank, *({f"q{number}": 1 for number in range(count)} for count in range(10))) == ADMITTED

    @pytest.mark.parametrize(
        ("contexts", "warned"),
        [
            ([{"spent": each} for each in range(900, 906)], [False] * 5 + [True]),
            ([{"capital": None}, {"capital": -1}, {"capital": -1}], [False, True, False]),
            ([{"capital": -1}], [True]),
            ([{"capital": None, "spent": each} for each in (None, 1, 2)], [False, False, True]),
            ([{"goal": None}, {"capital": None}], [False, False]),
        ],
    )
    def test_the_last_chance_is_announced(self, bank, contexts, warned):
        dialogue = Dialogue(bank)
        verdicts = [dialogue.send(GOOD | each) for each in contexts]
        assert [bool(each["warning"]) for each in verdicts] == warned
        assert all((each["warning"] or "") in each["reply"] for each in verdicts)


class TestLockedText:
    GOAL = "Открыть пекарню в Твери за десять месяцев и 1,5 млн, не в долг"

    @pytest.mark.parametrize(
        ("typed", "meant"),
        [
            ("пекраню", "пекарню"),
            ("пекрню", "пекарню"),
            ("пеккарню", "пекарню"),
            ("Открытъ пикарню", "Открыть пекарню"),
            ("Твер", "Твери"),
            ("десать", "десять"),
            ("ОТКРЫТЬ,  пекарню", "Открыть пекарню"),
            ("вТвери", "в Твери"),
            ("1.5", "1,5"),
        ],
    )
    def test_a_mended_slip_is_no_change(self, bank, typed, meant):
        first = {**GAP, "goal": self.GOAL.replace(meant, typed)}
        assert ending(bank, first, {**GOOD, "goal": self.GOAL + "."}) == ADMITTED

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ("пекарню", "казино"),
            ("пекарню", "пикорню"),
            ("долг", "долю"),
            ("1,5", "15"),
            ("1,5", "1,6"),
            ("десять", "девять"),
            ("не в", "в"),
            ("млн", "млн $"),
        ],
    )
    def test_anything_more_is_a_change(self, bank, old, new):
        assert ending(bank, {**GAP, "goal": self.GOAL}, {**GOOD, "goal": self.GOAL.replace(old, new)}) == "GOAL_CHANGE"

    def test_slips_do_not_add_up_to_another_word(self, bank):
        assert ending(bank, *({**GAP, "goal": each} for each in ("Пекарня", "Пекарна", "Пикарна"))) == "GOAL_CHANGE"

    def test_an_option_that_differs_by_a_letter_is_another(self):
        bank = bank_of(must("goal", options=["import", "impart"], lockedAs="goal-change"), must("a"))
        assert ending(bank, {"goal": "import"}, {"goal": "impart"}) == "GOAL_CHANGE"

    def test_any_one_edit_of_a_long_word_is_forgiven(self, bank):
        rng = random.Random(1)
        for _ in range(50):
            word, at, letter = "".join(rng.choices("абвгдеж", k=7)), rng.randrange(6), rng.choice("клмq")
            edits = [
                letter + word[at:],
                letter + word[at + 1 :],
                word[at + 1 :],
                word[at + 1] + word[at] + word[at + 2 :],
            ]
            mended = f"Открыть {word[:at]}{rng.choice(edits)}"
            assert ending(bank, {**GAP, "goal": f"Открыть {word}"}, {**GOOD, "goal": mended}) == ADMITTED


class TestSessions:
    def test_a_session_without_the_later_fields_goes_on(self, bank):
        dialogue = Dialogue(bank)
        dialogue.send({**GOOD, "capital": -5})
        for key in ("attempts", "words", "earlier"):
            del dialogue.session[key]
        dialogue.send({**GOOD, "capital": -5})
        assert dialogue.send({**GOOD, "capital": -6, "goal": "пекарня!"})["reasonCodes"] == ["REPEATED_INVALID"]

    def test_a_session_holds_no_answer(self, bank):
        assert repr(verdict_of(bank, GAP)["session"]).isascii()

    @pytest.mark.parametrize(
        "damage", [lambda s: [], lambda s: {"format": 1}, lambda s: s | {"format": 2}, lambda s: "x"]
    )
    def test_a_damaged_or_newer_session_is_refused(self, bank, damage):
        with pytest.raises(Refused):
            verdict_of(bank, GAP, damage(verdict_of(bank, GAP)["session"]))

    def test_a_session_with_any_field_spoilt_is_refused(self, bank):
        session = verdict_of(bank, {**GAP, "spent": "много"})["session"]
        for key in session:
            with pytest.raises(Refused):
                verdict_of(bank, GOOD, {**session, key: [[-1.5]]})

    def test_another_banks_session_is_refused(self, bank):
        with pytest.raises(Refused, match="idea"):
            verdict_of(idea(name="other"), GAP, verdict_of(bank, GAP)["session"])

    def test_a_session_outlives_an_edit_to_its_bank(self, bank):
        dialogue = Dialogue(bank)
        dialogue.send({**GOOD, "capital": -5, "city": "Тверь"})
        dialogue.bank = idea(must("staff", stage="CONTEXT"), must("city"))
        assert requested(dialogue.send({**GOOD, "capital": -5, "city": "Тверь"})) == ["staff"]
        assert dialogue.send({**GOOD, "capital": -6, "city": "Тверь"})["reasonCodes"] == ["REPEATED_INVALID"]

    def test_an_edit_that_reads_the_goal_differently_is_no_change_of_goal(self):
        def edition(value):
            return bank_of(must("goal", options=[{"value": value, "label": "Кафе"}], lockedAs="goal-change"), must("a"))

        dialogue = Dialogue(edition("cafe"))
        dialogue.send({"goal": "Кафе"})
        dialogue.bank = edition("coffee_shop")
        assert dialogue.send({"goal": "Кафе", "a": 1})["decision"] == ADMITTED
