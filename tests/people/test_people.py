import pytest

from oldmaid_qt.engine import Rules
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import fill
from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import Computer, Person, seated
from oldmaid_qt.table.setup import Setup

LANGUAGES = [catalogs.load(code) for code in catalogs.available()]


def test_a_person_with_a_default_name_has_one_name_in_every_language():
    people = [Person("a", "owl", language="fr"), Person("b", "cat", language="es")]
    owl = seated(people, 0, catalogs.load("en"))[0]
    names = [owl.name(each) for each in LANGUAGES]
    assert {(name.spoken, name.gender) for name in names} == {("Hugo", "he")}


def test_a_name_is_declined_only_by_its_own_language():
    fox, polish = Person("a", "fox").named_in("pl"), catalogs.load("pl")
    assert fox.name(polish).form("gen").shown == "Róży"
    assert fill("{name:gen}", name=fox.name)(catalogs.load("de")).shown == "Róża"


def test_no_animal_shares_a_persons_name_in_any_language_at_the_table():
    french = catalogs.load("fr")
    bear = Computer("bear").name(french).shown
    players = seated([Person("a", "frog", bear, language="fr")], 3, catalogs.load("en"))
    assert [player.animal for player in players] == ["frog", "fox", "cat", "dog"]


def test_a_person_is_the_same_one_whatever_else_changes():
    finn, bella = Person("a", "frog"), Person("b", "elephant")
    household = Household((finn, bella), frozenset({bella.id}), last_maid=finn)
    changed = finn._replace(animal="fox", typed_name="Mia")
    household = household.with_person(changed)
    assert (household.people, household.playing) == ((changed, bella), (bella,))
    assert Setup(Rules(), (bella, changed)).dealt_by(household.last_maid).dealer == 1


@pytest.mark.parametrize(("code", "name"), [("ar", "Mia!"), ("en", "سارة")])
def test_a_name_of_the_other_direction_is_isolated_in_its_sentence(code, name):
    text = Person("a", "frog", name).name(catalogs.load(code))
    assert (text.shown, text.spoken) == (f"\u2068{name}\u2069", name)
