"""Which picture under resources/art goes with a card."""

from oldmaid_qt.engine import Card, Rank, Rules


def maid_art(rules: Rules) -> str:
    faces = {
        Rank.JACK: "faces/old-boy",
        Rank.KING: "faces/old-king",
        Rank.JOKER: "faces/joker",
        None: "faces/old-maid",
    }
    return faces.get(rules.odd_rank, faces[None])


def picture_art(rank: Rank) -> str:
    folder = "pictures" if Rank.APPLE <= rank <= Rank.SUN else "faces"
    return f"{folder}/{rank.name.lower().replace('_', '-')}"


def suit_art(card: Card) -> str:
    return f"suits/{card.suit.name.lower()}"
