<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>You have one card: {cards:the}.</numerusform>
            <numerusform>You have {count} cards: {cards:the}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>You have one card.</numerusform>
            <numerusform>You have {count} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player} has one card.</numerusform>
            <numerusform>{player} has {count} cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>You put down a pair of {cards:many}.</numerusform>
            <numerusform>You put down {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>You find a pair of {cards:many}.</numerusform>
            <numerusform>You find {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>You start with a pair of {cards:many}.</numerusform>
            <numerusform>You start with {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} puts down a pair of {cards:many}.</numerusform>
            <numerusform>{player} puts down {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} finds a pair of {cards:many}.</numerusform>
            <numerusform>{player} finds {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} starts with a pair of {cards:many}.</numerusform>
            <numerusform>{player} starts with {count} pairs: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>Your turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>Your turn. {giver} has {count} cards. Pick one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Your turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>Your turn. Take one of {giver}&apos;s {count} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Your turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>Your turn. {giver} holds out {count} cards. Choose one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>{taker}&apos;s turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker}&apos;s turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker}&apos;s turn. Take {giver}&apos;s last card.</numerusform>
            <numerusform>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</numerusform>
        </translation>
    </message>
</context>
</TS>
