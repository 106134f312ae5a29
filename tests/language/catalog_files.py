"""Catalogs that a test writes."""

from xml.sax.saxutils import escape


def catalog_with(*messages):
    contexts = (
        f"<context><name>{context}</name><message><source>{escape(source)}</source>"
        f"<translation>{escape(text)}</translation></message></context>"
        for context, source, text in messages
    )
    return f'<TS language="nl">{"".join(contexts)}</TS>'.encode()
