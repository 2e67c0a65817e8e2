"""Taking and giving up seats, as players do."""

from tests.support.night import controls


async def add_guest(night, host, name):
    return await host.fill(await host.press(night.table, "Add a guest"), name=name)


async def hand_over(person, seat, to=None):
    choice = (await person.press((await person.slash("table swap")).message, seat)).message
    return await (person.choose(choice, "Pick a person", to) if to else person.press(choice, "A computer player"))


async def forget(person):
    await person.press((await person.slash("forget-me")).message, "Yes, erase my data")


async def seated(night, person=None):
    """The names by seat, at a table that has dealt."""
    return [player.name for player in (await night.state(person)).players]


async def partner(night, person):
    names = await seated(night, person)
    return names[names.index(person.name) - 2]


def menus(message):
    """Each menu's choices, by its prompt."""
    found = [control for control in controls(message) if getattr(control, "placeholder", None)]
    return {menu.placeholder: [option.label for option in menu.options] for menu in found}
