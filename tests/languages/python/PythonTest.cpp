#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class PythonTest : public QObject {
    Q_OBJECT

private slots:
    void outlinesDefinitionsAndAssignedFields();
    void readsPastBrokenSource();
    void scopesNamesByFunction();
    void followsImports();
    void keepsSiblingProjectsApart();
    void carriesTypesThroughContainers();
    void narrowsByFlow();
    void looksUpMembersInResolutionOrder();
    void doubtsWhatCouldBeAddedAtRunTime();
    void resolvesFixtures();
};

void PythonTest::outlinesDefinitionsAndAssignedFields()
{
    checkOutline(R"fixture(
--- a.py
LIMIT = 3
double = lambda n: n * 2
type Pair[T] = tuple[T, T]
class Colour(Enum):
    RED = 1
class Lamp:
    watts: int
    def __init__(self):
        self.watts = 1
        self.lit = False
        local = 2
    @property
    def glow(self): ...
)fixture",
        R"(
constant LIMIT
function double
alias Pair
class Colour
  enum-member RED
class Lamp
  field watts
  function __init__
  field lit
  function glow
)");
}

void PythonTest::readsPastBrokenSource()
{
    checkNavigation(R"fixture(
--- a.py
def «first|first»(): ...
x = = (1,
def «last|last»(): ...
def user():
    ‸first|first()
)fixture");
}

void PythonTest::scopesNamesByFunction()
{
    checkNavigation(R"fixture(
--- a.py
«g|size» = 1
class Box:
    «f|size» = ‸g|size
    twice = ‸f|size
    def grow(self, «p|by»=‸f|size):
        return ‸g|size + ‸p|by + ‸absent|twice
def outer():
    «n|count» = 0
    def inner():
        nonlocal count
        global size
        ‸n|count = ‸g|size = 2
    return [‸i|count for «i|count» in ‸n|count if («w|seen» := 1)], ‸w|seen, ‸external|len
)fixture");
}

void PythonTest::followsImports()
{
    checkNavigation(R"fixture(
--- pyproject.toml
[project]
name = "shop"
--- src/shop/__init__.py
from .cart import *
from .pay import pay
--- src/shop/cart.py
«cart|»class «Cart»: ...
--- src/shop/pay.py
«module|»def «pay»(): ...
--- tests/test_shop.py
import shop.‸cart|cart
import requests
from shop import ‸Cart|Cart as Basket, ‸pay|pay, ‸absent|nothing as other
from shop.‸module|pay import pay as direct
‸Cart|Basket(), shop.cart.‸Cart|Cart, ‸pay|direct(), requests.‸external|pay
)fixture");
}

void PythonTest::keepsSiblingProjectsApart()
{
    checkNavigation(R"fixture(
--- one/pyproject.toml
--- one/util/__init__.py
def «one|help_out»(): ...
--- two/pyproject.toml
--- two/util/__init__.py
def «two|help_out»(): ...
--- two/tests/test_it.py
from util import ‸two|help_out
)fixture");
}

void PythonTest::carriesTypesThroughContainers()
{
    checkNavigation(R"fixture(
--- a.py
from typing import Callable, Dict, Generic, Optional, TypeVar
from contextlib import contextmanager
T = TypeVar("T")
class Cat:
    def «cat|speak»(self): ...
class Dog:
    def «dog|speak»(self): ...
class Crate(Generic[T]):
    def __init__(self, item: T): self.item = item
    def each(self, visit: Callable[[T], None]): ...
@contextmanager
def borrowed():
    yield Dog()
async def fetch() -> "Optional[Cat]": ...
async def main(pets: Dict[str, list[Cat]], pair: tuple[Cat, Dog]):
    for name, cats in pets.items():
        cats[0].‸cat|speak()
        sorted(cats[1:], key=lambda cat: cat.‸cat|speak())
    _, second = pair
    second.‸dog|speak()
    Crate(Dog()).item.‸dog|speak()
    Crate(Cat()).each(lambda pet: pet.‸cat|speak())
    (await fetch()).‸cat|speak()
    with borrowed() as pet:
        pet.‸dog|speak()
)fixture");
}

void PythonTest::narrowsByFlow()
{
    checkNavigation(R"fixture(
--- a.py
class Cat:
    def «cat|speak»(self): ...
class Dog:
    def «dog|speak»(self): ...
def talk(pet: Cat | Dog, thing):
    pet.‸cat,dog|speak()
    thing.‸?cat|speak()
    match thing:
        case Dog() as found:
            found.‸dog|speak()
    current = Cat()
    current.‸cat|speak()
    current = Dog()
    current.‸dog|speak()
    if isinstance(pet, Cat):
        return pet.‸cat|speak()
    pet.‸dog|speak()
)fixture");
}

void PythonTest::looksUpMembersInResolutionOrder()
{
    checkNavigation(R"fixture(
--- a.py
from dataclasses import dataclass
from typing import Self
import outside
class Root:
    def run(self): ...
    def copy(self) -> Self: ...
    @classmethod
    def make(cls): return cls()
class Left(Root): ...
class Right(Root):
    def «run»(self, «speed»=0): ...
class Both(Left, Right):
    def «own»(self):
        super().‸run|run(‸speed|speed=1)
@dataclass
class Point:
    «x»: int
class Plugin(outside.Base): ...
Both().‸run|run()
Both.make().copy().‸own|own()
Point(‸x|x=1).‸absent|height
Plugin().‸external|run()
)fixture");
}

void PythonTest::doubtsWhatCouldBeAddedAtRunTime()
{
    checkNavigation(R"fixture(
--- a.py
class Proxy:
    def __getattr__(self, name): ...
class Plain: ...
def tag(thing):
    thing.label = 1
Proxy().‸unknown|anything
Plain().‸unknown|label
try:
    ‸unknown|unicode
except NameError:
    raise SystemExit
‸unknown|unicode
)fixture");
}

void PythonTest::resolvesFixtures()
{
    checkNavigation(R"fixture(
--- tests/conftest.py
import pytest
class Database:
    def «query»(self): ...
@pytest.fixture
def «database»():
    yield Database()
--- tests/unit/test_db.py
def test_it(‸database|database):
    ‸database|database.‸query|query()
)fixture");
}

ONTOSCOPE_TEST(PythonTest)
#include "PythonTest.moc"
