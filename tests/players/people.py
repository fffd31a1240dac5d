"""What a person does with the picker and Your page."""

import sqlite3
from contextlib import closing

from PySide6.QtTest import QTest


def from_picker(game, label):
    picker = game.window.players.picker
    picker.fill_menu()
    item = next(each for each in picker.choices.actions() if each.text().replace("&&", "&") == label)
    game.window.activateWindow()
    assert QTest.qWaitForWindowActive(game.window)
    item.trigger()


def give_name(game, name):
    game.page.field.setText(name)
    game.enter()


def add_player(game, name):
    from_picker(game, "Add a player…")
    give_name(game, name)
    if "first player’s name" in game.text:
        game.click("‹ Back")


def playing_as(game):
    return game.window.players.picker.accessibleName().removeprefix("Player: ")


def your_page(game):
    from_picker(game, "Your page")
    game.page.loading.finish()
    return game.page


def locked(files):
    connection = sqlite3.connect(files.history, isolation_level=None)
    connection.execute("BEGIN EXCLUSIVE")
    return closing(connection)


def query(files, statement):
    with closing(sqlite3.connect(files.history)) as connection, connection:
        return connection.execute(statement).fetchall()
