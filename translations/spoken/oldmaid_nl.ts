<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>Je hebt één kaart: {cards:the}.</numerusform>
            <numerusform>Je hebt {count} kaarten: {cards:the}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>Je nieuwe kaart is {card:the}.</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>{player} heeft nu {card:the}.</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>{player} moet het nu zonder {card:the} doen.</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>Je hebt {card:the}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>Iedereen legt de eerste paartjes neer.</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>Zo begint de volgende beurt.</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>Jij mag een kaart van {giver} pakken.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>{taker} mag een kaart van jou pakken.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>{taker} mag een kaart van {giver} pakken.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>Je hebt één kaart.</numerusform>
            <numerusform>Je hebt {count} kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>Je bent veilig.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player} heeft één kaart.</numerusform>
            <numerusform>{player} heeft {count} kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} is veilig.</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>Er liggen nog geen paartjes op tafel.</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>Je hebt {cards:many} neergelegd.</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>{player} heeft {cards:many} neergelegd.</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>Nu mag {player}.</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>De kaarten blijven geheim tot jij aan de beurt bent.</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>Dat mag alleen {player} weten, dus het staat alleen op het scherm.</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>Dit is voor {player}.</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>Druk op {key} als de kaarten hardop gezegd mogen worden.</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>Fijn dat je er weer bent.</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>Er is geen bewaard spel om mee verder te gaan.</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>Er zijn nog geen kaarten gedeeld. Begin eerst een spel.</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>Dit is de eerste zin.</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>Dit is de laatste zin.</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>Klaar? Druk dan op Enter of op Verder.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>Druk op Enter om nog een keer te spelen.</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>Druk op {key} om je nieuwe kaart te horen.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>De anderen mogen even niet kijken.</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>Iedereen kan deze stem horen, dus je kaarten blijven geheim.</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>Je kaarten worden vanzelf geschud voordat iemand kiest.</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>Het spel staat op pauze. Druk op Enter of op Verder.</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>Het spel staat op pauze. Druk op je schakelaar.</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>Als je veilig bent, kun je meteen naar het einde.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>koe | the: een koe | your: jouw koe | many: koeien</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>leeuw | the: een leeuw | your: jouw leeuw | many: leeuwen</translation>
    </message>
    <message>
        <source>camel | the: a camel | your: your camel | many: camels</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>kameel | the: een kameel | your: jouw kameel | many: kamelen</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>pinguïn | the: een pinguïn | your: jouw pinguïn | many: pinguïns</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>schildpad | the: een schildpad | your: jouw schildpad | many: schildpadden</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>giraf | the: een giraf | your: jouw giraf | many: giraffen</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>bijtje | the: een bijtje | your: jouw bijtje | many: bijtjes</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>schaap | the: een schaap | your: jouw schaap | many: schapen</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>krokodil | the: een krokodil | your: jouw krokodil | many: krokodillen</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>paard | the: een paard | your: jouw paard | many: paarden</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>walvis | the: een walvis | your: jouw walvis | many: walvissen</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>kip | the: een kip | your: jouw kip | many: kippen</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>slak | the: een slak | your: jouw slak | many: slakken</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>banaan | the: een banaan | your: jouw banaan | many: bananen</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>wortel | the: een wortel | your: jouw wortel | many: wortels</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>aardbei | the: een aardbei | your: jouw aardbei | many: aardbeien</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>stuk kaas | the: een stuk kaas | your: jouw stuk kaas | many: stukken kaas</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>tros druiven | the: een tros druiven | your: jouw tros druiven | many: trossen druiven</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>pizza | the: een pizza | your: jouw pizza | many: pizza’s</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>stronkje broccoli | the: een stronkje broccoli | your: jouw stronkje broccoli | many: stronkjes broccoli</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>spiegelei | the: een spiegelei | your: jouw spiegelei | many: spiegeleieren</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>ijsje | the: een ijsje | your: jouw ijsje | many: ijsjes</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>brood | the: een brood | your: jouw brood | many: broden</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>watermeloen | the: een watermeloen | your: jouw watermeloen | many: watermeloenen</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>maiskolf | the: een maiskolf | your: jouw maiskolf | many: maiskolven</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>koekje | the: een koekje | your: jouw koekje | many: koekjes</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>blije smiley | the: een blije smiley | your: jouw blije smiley | many: blije smileys</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>verdrietige smiley | the: een verdrietige smiley | your: jouw verdrietige smiley | many: verdrietige smileys</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>boze smiley | the: een boze smiley | your: jouw boze smiley | many: boze smileys</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>verbaasde smiley | the: een verbaasde smiley | your: jouw verbaasde smiley | many: verbaasde smileys</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>slaperige smiley | the: een slaperige smiley | your: jouw slaperige smiley | many: slaperige smileys</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>bange smiley | the: een bange smiley | your: jouw bange smiley | many: bange smileys</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>gekke smiley | the: een gekke smiley | your: jouw gekke smiley | many: gekke smileys</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>lieve smiley | the: een lieve smiley | your: jouw lieve smiley | many: lieve smileys</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>zieke smiley | the: een zieke smiley | your: jouw zieke smiley | many: zieke smileys</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>verlegen smiley | the: een verlegen smiley | your: jouw verlegen smiley | many: verlegen smileys</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>rustige smiley | the: een rustige smiley | your: jouw rustige smiley | many: rustige smileys</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>trotse smiley | the: een trotse smiley | your: jouw trotse smiley | many: trotse smileys</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>vragende smiley | the: een vragende smiley | your: jouw vragende smiley | many: vragende smileys</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>{count} | the: de {count} | your: jouw {count} | many: {count:plural}</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>schoppen</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>harten</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>ruiten</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>klaveren</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>{suit}twee | the: de {suit}twee | your: jouw {suit}twee | many: tweeën</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>{suit}drie | the: de {suit}drie | your: jouw {suit}drie | many: drieën</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>{suit}vier | the: de {suit}vier | your: jouw {suit}vier | many: vieren</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>{suit}vijf | the: de {suit}vijf | your: jouw {suit}vijf | many: vijven</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>{suit}zes | the: de {suit}zes | your: jouw {suit}zes | many: zessen</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>{suit}zeven | the: de {suit}zeven | your: jouw {suit}zeven | many: zevens</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>{suit}acht | the: de {suit}acht | your: jouw {suit}acht | many: achten</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>{suit}negen | the: de {suit}negen | your: jouw {suit}negen | many: negens</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>{suit}tien | the: de {suit}tien | your: jouw {suit}tien | many: tienen</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>{suit}boer | the: de {suit}boer | your: jouw {suit}boer | many: boeren</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>{suit}dame | the: de {suit}dame | your: jouw {suit}dame | many: dames</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>{suit}koning | the: de {suit}koning | your: jouw {suit}koning | many: koningen</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>{suit}aas | the: de {suit}aas | your: jouw {suit}aas | many: azen</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>appel | the: een appel | your: jouw appel | many: appels</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>eend | the: een eend | your: jouw eend | many: eenden</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>huis | the: een huis | your: jouw huis | many: huizen</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>vis | the: een vis | your: jouw vis | many: vissen</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>boom | the: een boom | your: jouw boom | many: bomen</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>auto | the: een auto | your: jouw auto | many: auto’s</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>maan | the: een maan | your: jouw maan | many: manen</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>vlinder | the: een vlinder | your: jouw vlinder | many: vlinders</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>boot | the: een boot | your: jouw boot | many: boten</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>bloem | the: een bloem | your: jouw bloem | many: bloemen</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>paraplu | the: een paraplu | your: jouw paraplu | many: paraplu’s</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>strandbal | the: een strandbal | your: jouw strandbal | many: strandballen</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>zon | the: een zon | your: jouw zon | many: zonnen</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>joker | the: de joker | your: jouw joker | gender: he</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>Mevrouw Stip | the: Mevrouw Stip | your: Mevrouw Stip | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>Meneer Snor | the: Meneer Snor | your: Meneer Snor | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>Koning Krul | the: Koning Krul | your: Koning Krul | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>B D K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>s h r k</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>{name} | the: de {name}-kaart | your: jouw {name}-kaart | many: {name}-kaarten</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>plaatje met {sticker:the} | the: het plaatje met {sticker:the} | your: jouw plaatje met {sticker:the} | many: plaatjes met {sticker:the}</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>verrassingskaart | the: de verrassingskaart | your: de verrassingskaart | many: verrassingskaarten</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>lege plek, voor als er geen paartje is, {place} van {count}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>geheim, {place} van {count}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>kaart {place} van {count}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>twee {card:many}, {place} van {count}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}, {place} van {count}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, {maid:the}, {place} van {count}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, misschien {maid:the}, {place} van {count}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>Losse kaart</translation>
    </message>
    <message>
        <source>{maid}?</source>
        <extracomment>The label on a queen that may turn out to be the odd card: &quot;Old Maid?&quot;</extracomment>
        <translation>{maid}?</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Rose | gender: she</source>
        <extracomment>The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.</extracomment>
        <translation>Roos | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>Bram | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>Saartje | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>Max | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>Lotte | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>Hugo | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>Bella | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>Tijn | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hihi! Dat kietelt aan mijn staart!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Ik zit vol vossenstreken!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Klop, klop! Ik ben het!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Ik kan me verstoppen. Hier ben ik weer!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hihi! Ik ben dol op grapjes.</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Ik sluip op mijn tenen. Hoor je mij?</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Hoho! Is het al tijd voor honing?</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Mijn buikje knort!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Wie wil er een dikke berenknuffel?</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Gaap! Tijd voor een dutje.</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Oeps, mijn poten plakken!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Lekker, ik ruik pannenkoeken!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Miauw! Ik ben dol op spelletjes.</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Wat fijn! Hoor je me spinnen?</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Vind je mijn snorharen mooi?</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Ik heb net mijn pootjes gewassen.</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Is dat een bolletje wol?</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Ik weet een plekje in de zon!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Woef! Ik ben zo graag bij jou.</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Mijn staart blijft maar kwispelen!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Zei daar iemand ‘bal’?</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Snuf, snuf! Ik ruik een paartje!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Waar heb ik mijn bot begraven?</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Dit is de allerleukste dag!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Hup, hup! Kijk eens, wat een lange oren!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Knabbel, knabbel! Ik ben dol op worteltjes.</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Kun jij met je neus wiebelen?</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Ik kan niet stilzitten!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Wie kan het snelst huppelen?</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Mijn staartje is zo pluizig!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Oehoe! Ik zie je wel!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Wacht, even nadenken.</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Daar heb ik een boek over gelezen.</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Ik ben de hele nacht opgebleven!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Ik tel graag de sterren.</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Kijk eens hoe ver mijn kop kan draaien!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Tetteretet! Dat is mijn slurf!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Stamp, stamp! Daar kom ik aan!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Mijn vriendjes vergeet ik nooit.</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Flip, flap, doen mijn oren!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Wie wil er onder de douche? Spetter, spat!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Ha, ha, hatsjoe! Wat een nies!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Kwaak! Ik kan heel hoog springen!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Spetter, spetter! Ik ben dol op regenplassen.</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>La, la, la! Zing maar mee!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Was dat een vlieg? Jammie!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Ik hoop dat het gaat regenen!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Mijn voeten zijn kletsnat!</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>Kiekeboe!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>Dag, dag!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>Vorige keer kwam {maid:ze/hij/die} bij mij op bezoek!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Vorige keer had ik {maid:the}!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ik had vorige keer visite!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>Kies er maar één!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Pak een kaart!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Welke kies je?</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>Kies er maar één, {you}!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Pak een kaart, {you}!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Welke kies je, {you}?</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>Kies een kaart van {giver}.</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Pak een kaart van {giver}.</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Trek een kaart bij {giver}.</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>Dat is {player}!</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>Doe maar rustig aan. Elke kaart is goed.</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>Met de pijltjes hoor je elke kaart. Druk bij allebei op Enter.</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>Zoek met de pijltjes dezelfde kaart of de lege plek. Druk dan op Enter.</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>Druk op Enter.</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>{giver} giechelt!</translation>
    </message>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>We gaan oefenen! Twee dezelfde zijn een paartje.</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>Als al je kaarten op tafel liggen, ben je veilig.</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>Tik ze allebei aan, of gebruik de pijltjes en Enter.</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>Tik ze allebei aan.</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Tik op dezelfde kaart.</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Nee? Leg de kaart dan op de lege plek.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>Jouw beurt. {giver} houdt kaarten omhoog. Tik er één aan, of druk op Enter.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>Jouw beurt. {giver} houdt kaarten omhoog. Tik er maar één aan.</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>Goed zo! Nu mogen de anderen.</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>Probeer {maid:haar/hem/die} nu door te geven aan een vriendje!</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>Ik ben {player}. Toon mijn kaarten</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>Volgende speler</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>Je pakt {card:the}. Een paartje! Je legt je {card:many} neer.</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je krijgt {card:the}. Dat past! Je legt je {card:many} neer.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je trekt {card:the}, en nu heb je twee {card:many}: een paartje!</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>Je pakt {card:the}. Deze keer geen paartje.</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je krijgt {card:the}. Geen paartje.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je trekt {card:the}. Die kaart houd je nog even.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>{taker} pakt {card:your}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} kiest {card:your}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} krijgt {card:your}.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} pakt {card:your} en legt twee {card:many} neer.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} kiest {card:your} en heeft een paartje: twee {card:many}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} krijgt {card:your} en legt twee {card:many} op tafel.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} pakt een kaart van {giver} en legt twee {card:many} neer.</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} kiest een kaart van {giver} en heeft een paartje: twee {card:many}.</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} trekt een kaart bij {giver} en legt twee {card:many} op tafel.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>{taker} pakt een kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} kiest een kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} trekt een kaart bij {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>{taker} pakt de {place:ordinal} kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} kiest de {place:ordinal} kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} trekt de {place:ordinal} kaart bij {giver}.</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>Die gaat met {taker:haar/zijn/de eigen} {partner:ordinal} kaart op tafel: twee {card:many}.</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Die past bij {taker:haar/zijn/de eigen} {partner:ordinal} kaart, dus er gaan twee {card:many} op tafel.</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Met {taker:haar/zijn/de eigen} {partner:ordinal} kaart is dat een paartje: twee {card:many}.</translation>
    </message>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>Je kiest de {place:ordinal} kaart.</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>Verrassing! Je krijgt {maid:the}.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>Daar gaan de ballonnen, hoog de lucht in!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Kijk, een reuzegrote feesttaart!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Zoef, op reis naar de sterren!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Kijk, een regenboog en een donzig wolkje!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Hoera, daar komt de optocht!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Tijd voor thee met koekjes!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Muziek aan, we gaan dansen!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Kijk, een reuzegroot cadeau!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Blaas de ballonnen op</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Blaas de kaarsjes uit</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Lanceer de raket</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Kleur de regenboog</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Laat de trein rijden</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Schenk de thee in</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Zet de muziek aan</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Pak het cadeau uit</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>Oh! Nog een keer!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>Verrassing! Kijk eens: {toy}!</translation>
    </message>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>Toon alle kaarten</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>Hiermee begon jij</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>Hiermee begon {player}</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>Einde</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>Wat hebben we fijn gespeeld! Nu gaan we allemaal uitrusten. Dag!</translation>
    </message>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>Dit is ons laatste spelletje van vandaag. Veel plezier!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>Dag!</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>(no rules for forms)</source>
        <extracomment>Copy this as it is, or write rules that give a typed name its endings, one to a line: &quot;from: {word}den after e i | {word}dan after a o u&quot;. The translator&apos;s guide explains them.</extracomment>
        <translation>(no rules for forms)</translation>
    </message>
    <message>
        <source>(no special capitals)</source>
        <extracomment>Copy this as it is, or list the letters whose capitals are special, one to a line: &quot;i = İ&quot;.</extracomment>
        <translation>(no special capitals)</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>Two sentences, one after the other. Take out the space if your language has none.</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>(the usual end of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write a way to end a list, with the fields {most} and {last}: &quot;{most} and {last}&quot;.</extracomment>
        <translation>(the usual end of a list)</translation>
    </message>
    <message>
        <source>(the usual middle of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write the middle of a list, with the fields {most} and {last}: &quot;{most}, {last}&quot;.</extracomment>
        <translation>(the usual middle of a list)</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list of choices: &quot;Rose, Walt or June&quot;.</extracomment>
        <translation>{most} of {last}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>Er kunnen maar {most} spelers tegelijk meedoen. Laat eerst iemand anders een keer overslaan.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>Wie doet er mee?</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>Kies een spel.</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>Dit is het kaartspel Mevrouw Stip.</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>Met Tab ga je verder, met Enter kies je.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>Erbij</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Druk voor een andere plek.</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>{player} doet mee!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} doet nu niet mee.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>Nederlands</translation>
    </message>
    <message>
        <source>classic</source>
        <extracomment>Never shown. Which odd card families in your language play with. Write one of these as it is: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).</extracomment>
        <translation>old-boy</translation>
    </message>
</context>
<context>
    <name>Little</name>
    <message>
        <source>You deal the cards.</source>
        <extracomment>The first sentence of a game.</extracomment>
        <translation>Jij deelt de kaarten.</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Jij mag de kaarten uitdelen.</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Jij schudt en deelt de kaarten.</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>Je vindt {cards:many}!</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je hebt {cards:many} bij elkaar!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je legt {cards:many} neer!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>{player} vindt {cards:many}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} heeft {cards:many} bij elkaar!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} legt {cards:many} neer!</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>Je pakt {card:the}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je krijgt {card:the}.</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je kiest {card:the}.</translation>
    </message>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>{taker} kiest een kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} pakt een kaart van {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} krijgt een kaart van {giver}.</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>{player} vindt twee {card:many}!</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} legt twee {card:many} neer!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} heeft twee {card:many}!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>{player} is veilig!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Nu is {player} veilig!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kijk, {player} is veilig!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Je kaarten zijn op. Je bent veilig! Hoera!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je kaarten zijn op! Je bent veilig! Hoera!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Het is gelukt! Je bent veilig!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>Jouw beurt.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>{taker} is aan de beurt.</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>{player}, help {taker} maar met kiezen!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>Heb je zin in je feestje?</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>{maid:The} komt bij jou op bezoek!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>{player} krijgt bezoek van {maid:the}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{player} heeft {maid:the}.</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>Jullie zijn allemaal kanjers!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>{players} zijn kanjers!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>Jij bent een kanjer!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>{player} is een kanjer!</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>nul</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>één | plural: enen</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>twee | plural: tweeën</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>drie | plural: drieën</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>vier | plural: vieren</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>vijf | plural: vijven</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zes | plural: zessen</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zeven | plural: zevens</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>acht | plural: achten</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>negen | plural: negens</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tien | plural: tienen</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>elf | plural: elven</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>twaalf | plural: twaalven</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dertien | plural: dertienen</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veertien</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>vijftien</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zestien</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zeventien</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>achttien</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>negentien</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>twintig</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>eenentwintig</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tweeëntwintig</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>drieëntwintig</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>vierentwintig</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>vijfentwintig</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zesentwintig</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>zevenentwintig</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>Daar gaat {maid:ze/hij/die}, weg uit je hand!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>Daar gaat {maid:the}, weg uit je hand!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>Misschien was dat wel {maid:the}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>Daar is {maid:ze/hij/die} weer!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>Je hebt nog maar één kaart!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>{player} heeft nog maar één kaart!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>Alleen jij en {player} hebben nog kaarten.</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>Alleen {player} en {rival} hebben nog kaarten.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>Feest!</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>Mevrouw Stip</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>Kleintjes</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>Pijkezot</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>Verder spelen</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>{player} deelt de kaarten.</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} mag de kaarten uitdelen.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} schudt en deelt de kaarten.</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>Jij deelt de kaarten, en je krijgt er {count}.</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Jij deelt de kaarten uit, en je krijgt er {count}.</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Jij schudt en deelt de kaarten. Je krijgt er {count}.</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>{player} deelt de kaarten, en jij krijgt er {count}.</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} deelt de kaarten uit, en jij krijgt er {count}.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} schudt en deelt de kaarten. Jij krijgt er {count}.</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>{player} heeft geen kaarten meer. {player} is veilig!</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>De kaarten van {player} zijn op. {player} is veilig!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} is alle kaarten kwijt. {player} is veilig!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Je hebt geen kaarten meer. Je bent veilig!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Al je kaarten zijn op. Je bent veilig!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Dat was je laatste kaart. Je bent veilig!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>Deze keer is {maid:the} bij {player}. Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Het spel is afgelopen. {player} heeft deze keer {maid:the}. Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Dat was het! {player} heeft deze keer {maid:the}. Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>Deze keer heb jij {maid:the}. {maid:Ze/Hij/Die} komt even hallo zeggen! Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Deze keer heb jij {maid:the}. {maid:Ze/Hij/Die} wil vriendjes met je worden! Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Deze keer heb jij {maid:the}. Wat een gezellig bezoek! Alle anderen zijn veilig!</translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>Jij hebt {maid:the}!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>Je hebt nog geen paartjes.</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>{player} heeft nog geen paartjes.</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>Je legt één paartje neer: {cards:many}.</numerusform>
            <numerusform>Je legt {count} paartjes neer: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Je vindt één paartje: {cards:many}.</numerusform>
            <numerusform>Je vindt {count} paartjes: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Je begint met één paartje: {cards:many}.</numerusform>
            <numerusform>Je begint met {count} paartjes: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} legt één paartje neer: {cards:many}.</numerusform>
            <numerusform>{player} legt {count} paartjes neer: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} vindt één paartje: {cards:many}.</numerusform>
            <numerusform>{player} vindt {count} paartjes: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} begint met één paartje: {cards:many}.</numerusform>
            <numerusform>{player} begint met {count} paartjes: {cards:many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>alle vier de {card:many}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>Jouw beurt. Pak de laatste kaart van {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>Jouw beurt. {giver} heeft {count} kaart. Pak die maar.</numerusform>
            <numerusform>Jouw beurt. {giver} heeft {count} kaarten. Kies er één.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Jouw beurt. Pak die {count} kaart van {giver}.</numerusform>
            <numerusform>Jouw beurt. Pak een van de {count} kaarten van {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Jouw beurt. {giver} houdt {count} kaart omhoog. Pak die maar.</numerusform>
            <numerusform>Jouw beurt. {giver} houdt {count} kaarten omhoog. Welke kies je?</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>{taker} is aan de beurt. Pak de laatste kaart van {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>{taker} is aan de beurt. {giver} heeft {count} kaart. Pak die maar.</numerusform>
            <numerusform>{taker} is aan de beurt. {giver} heeft {count} kaarten. Kies er één.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker} is aan de beurt. Pak die {count} kaart van {giver}.</numerusform>
            <numerusform>{taker} is aan de beurt. Pak een van de {count} kaarten van {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker} is aan de beurt. {giver} houdt {count} kaart omhoog. Pak die maar.</numerusform>
            <numerusform>{taker} is aan de beurt. {giver} houdt {count} kaarten omhoog. Welke kies je?</numerusform>
        </translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>{card:Your} is {maid:the}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card:Your} is misschien {maid:the}.</translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>Je kunt blijven kijken, of meteen naar het einde gaan.</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>De geheime kaart is {hidden:the}, dus {card:the} past nergens bij.</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>Jij hebt {maid:the}, dus jij wint!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{player} heeft {maid:the} en wint!</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>{taker} heeft {card:your} gekozen.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>Jouw kaarten</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>Midden van de tafel</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>Kaarten van {player}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>Van jou gepakt</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>Tafel</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>Hussel, hussel, hussel!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>Tik op een van je eigen kaarten.</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>{maid:The} past bij geen enkele kaart.</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>We doen het samen.</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>Probeer deze eens!</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>Je pakt {card:the}. Heb jij er ook zo één?</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je krijgt {card:the}. Heb je er nog zo één?</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Je kiest {card:the}. Heb je die kaart al?</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>Zoek nog een paartje!</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Zoek nog twee dezelfde!</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>En nu nog een paartje!</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>Laat {taker} een kaart kiezen!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Houd je kaarten omhoog voor {taker}!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Laat {taker} een kaart pakken!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>Twee {card:many}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Een paartje: twee {card:many}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ja, twee {card:many}!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>Nog geen paartje.</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Die past nog nergens bij.</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bewaar die maar even.</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>{you}!</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>Verstop {maid:haar/hem/die} tussen je kaarten.</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>Jouw beurt. Zoek bij een getal evenveel dingen!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>Jouw beurt. Zoek twee dezelfde!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>{player}, jij bent aan de beurt!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>Daar is {maid:the} weer!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>Je krijgt {maid:the}!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>Tel maar mee: {numbers}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>Niet verklappen, hoor!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>Dat is {card:the}.</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>Kies maar een kaart met een ster erop.</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>Welke twee kaarten horen bij het getal {count}?</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>Kun je twee {card:many} vinden?</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>Kijk goed. Zie je er nog zo één?</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>Geen paartje. Leg de kaart op de lege plek.</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>Probeer deze eens: kaart {place}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Ctrl = Control
Esc = Escape
Your turn = Yore turn</source>
        <extracomment>Never shown. What every voice must say in other words, one to a line. Write your own list, or &quot;(none)&quot;. &quot;#&quot; stands for a number: &quot;# cartes = {number:cardinal-feminine} cartes&quot;.</extracomment>
        <translation>Ctrl = Control
Esc = Escape
MB = megabyte
kB = kilobyte</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>Escape = eskeep
Tab = tep
smiley = smaai lie
smileys = smaai lies
giraf = zjie raf
giraffen = zjie raffen
pinguïn = pingwin
pinguïns = pingwins
pizza = pietsa
pizza’s = pietsaas
cowboyhoed = kauboj hoed
Piper = paiper
Python = paiton
browser = brauzer
firewall = fajer wol
megabyte = mega bait
kilobyte = kilo bait</translation>
    </message>
</context>
</TS>
