"""The boss: three nights of deals, each to be ended with enough chips. On the first, the odds are in plain view."""

from dataclasses import replace

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.stops.deals import FIRST_CHIPS, PRICE_STEP, Ticket, deal_night
from coin_games_gui.games.penney.stops.lanes import Flippable, copied_in_words
from coin_games_gui.games.penney.stops.ticket_picture import PRICE_BUTTONS, YOURS, Offering, ticket_picture
from coin_games_gui.slides.slide import Choice, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, tr

# The moves, besides the keys that flip coins. _NEXT parts one deal's moves from the next's.
_AGREE, _REFUSE, _LOWER, _HIGHER, _NEXT = "!", "x", "<", ">", "/"
_RACES_MS = 900


def _pattern(ticket: Ticket) -> Flippable:
    if ticket.yours:
        return Flippable(ticket.yours, "   ", YOURS)
    return Flippable("THT" if ticket.his == "HTH" else "HTH", "123", YOURS)


def _price(ticket: Ticket, moves: str) -> int:
    return ticket.price or 50 + PRICE_STEP * (moves.count(_HIGHER) - moves.count(_LOWER))


def _gain(ticket: Ticket, moves: str) -> int:
    if not moves.endswith(_AGREE):
        return 0
    gain = ticket.wins(_pattern(ticket).after(moves)) - _price(ticket, moves)
    # A price as near as the slider can get counts as fair.
    return gain if ticket.price else -abs(gain) * (abs(gain) > PRICE_STEP / 2)


def _pitch(ticket: Ticket, night: int, place: int) -> str:
    if ticket.price is None:
        return tr(
            "Now you name the price, and I choose whether to sell you the ticket or buy it from you. "
            "Better make it fair!"
        )
    if ticket.yours:
        return tr("This ticket pays you a chip for every race you win, out of 100. Is it worth my price?")
    if not ticket.his and ticket.heads_percent != 50:
        return tr("You pick first again, but look at the coin. Is going first still so bad?")
    if not ticket.his:
        return tr("This time you pick first, and I’ll pick after you. How much can you win against my reply?")
    if ticket.opening:
        return tr("Two tosses are already on the table. Build your pattern with those in mind, or walk away.")
    if ticket.heads_percent != 50:
        return tr("I borrowed this coin from Penny, so don’t mind the dent. Will the trick still do?")
    if night and not place:
        return tr(
            "Tonight you see the races only after you decide. "
            "The trick wins 88 against three alike, 75 if just my first two match, and otherwise 67."
        )
    return tr("Flip your coins to build a reply. Can any reply win more than the ticket costs?")


def _verdict(ticket: Ticket, moves: str) -> tuple[str, str, bool]:
    """The Hustler's words, the sum on the ticket, and whether the player chose well."""
    wins, price, gain = ticket.wins(_pattern(ticket).after(moves)), _price(ticket, moves), _gain(ticket, moves)
    facts = {"wins": wins, "price": price, "best": coin_letters(ticket.best), "most": ticket.wins(ticket.best)}
    if ticket.price is None and price <= wins:
        terms = tr("You get {price} and pay him {wins}", **facts)
    else:
        terms = tr("You pay {price} and get {wins}", **facts)
    terms = (
        tr("Refused at {price}", **facts)
        if moves.endswith(_REFUSE)
        else f"{terms}: {gain:+}".replace("-", "−").replace("+0", "0")
    )
    if ticket.price is None:
        if not gain:
            return (
                tr(
                    "Bah! The ticket wins {wins}, and no price is nearer than {price}: there is nothing in it for me.",
                    **facts,
                ),
                tr("A fair price: no deal"),
                True,
            )
        if price > wins:
            return tr("At {price}? Then I’m selling, since the ticket wins only {wins}.", **facts), terms, False
        return tr("Only {price}? Then I’m buying, since the ticket wins {wins}.", **facts), terms, False
    if moves.endswith(_REFUSE):
        if ticket.best_gain:
            return tr("Phew! With {best}, that ticket would have paid you {most}.", **facts), terms, False
        return tr("Bah, you saw through it. That ticket pays {most} at the very most.", **facts), terms, True
    if not ticket.best_gain:
        return (
            tr("Thank you kindly! That ticket pays {most} at the very most, so it was one to refuse.", **facts),
            terms,
            False,
        )
    if gain == ticket.best_gain:
        return tr("Ouch! That ticket was worth more than I asked."), terms, True
    return (
        tr("The price was good, but your pattern wasn’t the best. {best} would have won {most}.", **facts),
        terms,
        gain > 0,
    )


def _bargain(solving: Solving, offering: Offering, says: str) -> Slide:
    ticket, price = offering.ticket, offering.price
    if ticket.price:
        buy = Choice(tr("Buy the ticket"), tr("B", "the key for Buy"), solving.move(_AGREE), cue=Cue.TOSS)
        refuse = Choice(tr("Refuse it"), tr("R", "the key for Refuse"), solving.move(_REFUSE))
        return Slide(says, ticket_picture(offering), [*offering.yours.choices(solving), buy, refuse])

    def name_price(wanted: int) -> None:
        solving.move((_HIGHER if wanted > price else _LOWER) * (abs(wanted - price) // PRICE_STEP))()

    choices = [
        Choice(tr("Lower the price"), "1", lambda: name_price(max(0, price - PRICE_STEP)), spot=PRICE_BUTTONS[0]),
        Choice(tr("Raise the price"), "2", lambda: name_price(min(100, price + PRICE_STEP)), spot=PRICE_BUTTONS[1]),
        Choice(tr("That’s my price"), tr("B", "the key for Buy"), solving.move(_AGREE), cue=Cue.TOSS),
    ]
    return Slide(says, ticket_picture(offering, name_price), choices)


def play_night(solving: Solving) -> Slide:
    (tickets, goal), (*earlier, moves) = deal_night(solving.seed, solving.number), solving.moves.split(_NEXT)
    place = min(len(earlier), len(tickets) - 1)
    ticket, chips = tickets[place], FIRST_CHIPS + sum(map(_gain, tickets, earlier))
    is_over = len(earlier) == len(tickets)
    moves = earlier[-1] if is_over else moves
    pattern, price, is_settled = _pattern(ticket), _price(ticket, moves), moves.endswith((_AGREE, _REFUSE))
    yours = pattern.after(moves)
    if moves.endswith(_REFUSE):
        yours = ticket.best
    offering = Offering(
        ticket,
        Flippable(yours, "   ", YOURS) if is_settled else pattern,
        moves,
        ticket.rival_of(yours) if is_settled else ticket.his,
        ticket.wins(yours) if is_settled or not solving.number else None,
        price,
        tr("Price: {price} chips", price=price),
        chips,
        chips if is_over else chips + _gain(ticket, moves),
        goal,
        tr("Deal {number} of {count}", number=place + 1, count=len(tickets)),
    )
    if not is_settled:
        says = copied_in_words() if yours == ticket.his else _pitch(ticket, solving.number, place)
        return _bargain(solving, offering, says)
    says, terms, is_good = _verdict(ticket, moves)
    onward = Choice(tr("Count the chips") if ticket is tickets[-1] else tr("Next deal"), ENTER, solving.move(_NEXT))
    slide = Slide(
        says, ticket_picture(offering._replace(terms=terms)), [onward], suspense_ms=_RACES_MS, **reaction(is_good)
    )
    if not is_over:
        return slide
    if is_won := chips >= goal:
        says = tr(
            "You walk out with {chips} chips, and {gain} of them were mine. This night is yours.",
            chips=chips,
            gain=chips - FIRST_CHIPS,
        )
    else:
        says = tr("You end on {chips} chips, short of {goal}. Care for another night, friend?", chips=chips, goal=goal)
    return replace(
        slide,
        says=says,
        choices=(),
        suspense_ms=0,
        done=is_won,
        retry=None if is_won else Retry.AFRESH,
        **reaction(is_won),
    )


STOP = Stop(
    "priced-bets",
    lambda: tr("The Hustler’s night"),
    lambda: tr("A bet is good only when it wins more than it costs."),
    HUSTLER,
    play_night,
    undoable=False,
    concedes=lambda: tr(
        "Three times over, my chips went home with you. The table is yours, partner, and I’m off to find an honest job."
    ),
)
