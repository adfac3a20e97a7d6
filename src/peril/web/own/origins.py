"""Where a form came from: the text that was pasted, or the rule that it began as."""

from peril.homebrew.own.unfinished import Begun, Piece
from peril.reference.stat_blocks import stat_blocks
from peril.story.grammar import capital, full_stop
from peril.web.parts.stat_block import in_brief
from peril.web.parts.tags import Tag, note
from peril.web.screen import Screen


def origins(screen: Screen, begun: Begun) -> None:
    remarks(begun)
    if begun.read:
        unread = sum(piece.status == "unread" for piece in begun.read)
        state = (
            f"{unread} not understood, and kept for you to be reminded" if unread else "all read"
        )
        with Tag(tag="details"):
            Tag("", f"The pasted text: {state}", "summary")
            as_read(begun.read)
    if begun.like in screen.book.pack.rules:
        block = stat_blocks(screen.book, begun.like)[0]
        if begun.left_out:
            with Tag("banner left-out", role="note"):
                note(
                    f"These parts of {block.entry.title} are kept only as reminders:",
                    "strong",
                )
                with Tag(tag="ul"):
                    for each in begun.left_out:
                        Tag("", each, "li")
        with Tag(tag="details"):
            Tag("", f"Compare with {block.entry.title}, which stays as it is", "summary")
            in_brief(block)


def remarks(begun: Begun) -> None:
    for remark in begun.remarks:
        note(full_stop(capital(remark)), "banner")


def as_read(pieces: list[Piece]) -> None:
    with Tag("as-read", tag="table"):
        with Tag(tag="tr"):
            for column in ("The text", "Read as"):
                Tag("label", column, "th", scope="col")
        for piece in pieces:
            with Tag(piece.status, tag="tr"):
                Tag("", piece.text, "td")
                Tag("", "Not understood: " * (piece.status == "unread") + piece.says, "td")
