<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>Tienes una carta: {cards:the}.</numerusform>
            <numerusform>Tienes {count:f} cartas: {cards:the}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>Tu carta nueva es {card:the}.</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>{player} ahora tiene {card:obj}.</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>{player} ya no tiene {card:obj}.</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>Tienes {card:obj}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>Todos están bajando sus primeras parejas.</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>Ya casi empieza el siguiente turno.</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>Te toca tomar una carta de {giver}.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>A {taker} le toca tomar una de tus cartas.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>A {taker} le toca tomar una carta de {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>Tienes una carta.</numerusform>
            <numerusform>Tienes {count:f} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>Estás a salvo.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player} tiene una carta.</numerusform>
            <numerusform>{player} tiene {count:f} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} está a salvo.</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>Todavía no hay parejas en la mesa.</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>Ya bajaste estas cartas: {cards:many}.</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>{player} ya bajó estas cartas: {cards:many}.</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>Es un secreto para {player}, así que solo se muestra.</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>Esto es para {player}.</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>Para que las cartas se digan por el altavoz, presiona {key}.</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>¡Hola de nuevo!</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>Presiona Enter para jugar otra vez.</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>Todos pueden oír esta voz, así que tus cartas siguen en secreto.</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>Pásale el juego a {player}.</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>Las cartas son secretas hasta que te toque.</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>No hay ninguna partida guardada.</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>Aún no hay cartas repartidas. Empieza una partida.</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>Esta es la primera frase.</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>Esta es la última frase.</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>Cuando quieras, presiona Enter o el botón Seguir.</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>Presiona {key} para oír tu carta nueva.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>Que nadie más mire.</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>Tus cartas se mezclan solas antes de que alguien elija.</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>El juego está en pausa. Presiona Enter o el botón Seguir.</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>El juego está en pausa. Presiona tu pulsador.</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>Podrás ir al final cuando estés a salvo.</translation>
    </message>
</context>
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>Tus parejas: {cards:many}.</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>{player}: {cards:many}.</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>Te toca. {giver} tiene {count:f}.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>Te toca, {taker}. {giver} tiene {count:f}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>Te sale {card:obj}.</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>{taker} toma una de {giver}.</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>{place:La} carta.</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>Con {partner:la}.</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>{card:Many}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>picas</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>corazones</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>dos de {suit} | the: el dos de {suit} | obj: el dos de {suit} | your: tu dos de {suit} | yours: tu dos de {suit} | many: doses | gender: he</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>tres de {suit} | the: el tres de {suit} | obj: el tres de {suit} | your: tu tres de {suit} | yours: tu tres de {suit} | many: treses | gender: he</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>cuatro de {suit} | the: el cuatro de {suit} | obj: el cuatro de {suit} | your: tu cuatro de {suit} | yours: tu cuatro de {suit} | many: cuatros | gender: he</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>cinco de {suit} | the: el cinco de {suit} | obj: el cinco de {suit} | your: tu cinco de {suit} | yours: tu cinco de {suit} | many: cincos | gender: he</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>seis de {suit} | the: el seis de {suit} | obj: el seis de {suit} | your: tu seis de {suit} | yours: tu seis de {suit} | many: seises | gender: he</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>siete de {suit} | the: el siete de {suit} | obj: el siete de {suit} | your: tu siete de {suit} | yours: tu siete de {suit} | many: sietes | gender: he</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>ocho de {suit} | the: el ocho de {suit} | obj: el ocho de {suit} | your: tu ocho de {suit} | yours: tu ocho de {suit} | many: ochos | gender: he</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>nueve de {suit} | the: el nueve de {suit} | obj: el nueve de {suit} | your: tu nueve de {suit} | yours: tu nueve de {suit} | many: nueves | gender: he</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>diez de {suit} | the: el diez de {suit} | obj: el diez de {suit} | your: tu diez de {suit} | yours: tu diez de {suit} | many: dieces | gender: he</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>sota de {suit} | the: la sota de {suit} | obj: la sota de {suit} | your: tu sota de {suit} | yours: tu sota de {suit} | many: sotas | gender: she</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>reina de {suit} | the: la reina de {suit} | obj: la reina de {suit} | your: tu reina de {suit} | yours: tu reina de {suit} | many: reinas | gender: she</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>rey de {suit} | the: el rey de {suit} | obj: el rey de {suit} | your: tu rey de {suit} | yours: tu rey de {suit} | many: reyes | gender: he</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>as de {suit} | the: el as de {suit} | obj: el as de {suit} | your: tu as de {suit} | yours: tu as de {suit} | many: ases | gender: he</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>manzana | the: una manzana | obj: una manzana | your: tu manzana | yours: tu manzana | many: manzanas | gender: she</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>pato | the: un pato | obj: un pato | your: tu pato | yours: tu pato | many: patos | gender: he</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>casa | the: una casa | obj: una casa | your: tu casa | yours: tu casa | many: casas | gender: she</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>pez | the: un pez | obj: un pez | your: tu pez | yours: tu pez | many: peces | gender: he</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>árbol | the: un árbol | obj: un árbol | your: tu árbol | yours: tu árbol | many: árboles | gender: he</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>auto | the: un auto | obj: un auto | your: tu auto | yours: tu auto | many: autos | gender: he</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>luna | the: una luna | obj: una luna | your: tu luna | yours: tu luna | many: lunas | gender: she</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>mariposa | the: una mariposa | obj: una mariposa | your: tu mariposa | yours: tu mariposa | many: mariposas | gender: she</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>barco | the: un barco | obj: un barco | your: tu barco | yours: tu barco | many: barcos | gender: he</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>flor | the: una flor | obj: una flor | your: tu flor | yours: tu flor | many: flores | gender: she</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>paraguas | the: un paraguas | obj: un paraguas | your: tu paraguas | yours: tu paraguas | many: paraguas | gender: he</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>balón | the: un balón | obj: un balón | your: tu balón | yours: tu balón | many: balones | gender: he</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>sol | the: un sol | obj: un sol | your: tu sol | yours: tu sol | many: soles | gender: he</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>comodín | the: el comodín | obj: el comodín | your: tu comodín | yours: tu comodín | gender: he</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>Doña Canela | the: Doña Canela | obj: la carta de Doña Canela | your: Doña Canela | yours: la carta de Doña Canela | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>Don Sonrisas | the: Don Sonrisas | obj: la carta de Don Sonrisas | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>Rey Turrón | the: el Rey Turrón | obj: la carta del Rey Turrón | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>p c d t</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>vaca | the: una vaca | obj: una vaca | your: tu vaca | yours: tu vaca | many: vacas | gender: she</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>león | the: un león | obj: un león | your: tu león | yours: tu león | many: leones | gender: he</translation>
    </message>
    <message>
        <source>pig | the: a pig | your: your pig | many: pigs</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>cerdito | the: un cerdito | obj: un cerdito | your: tu cerdito | yours: tu cerdito | many: cerditos | gender: he</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>pingüino | the: un pingüino | obj: un pingüino | your: tu pingüino | yours: tu pingüino | many: pingüinos | gender: he</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>tortuga | the: una tortuga | obj: una tortuga | your: tu tortuga | yours: tu tortuga | many: tortugas | gender: she</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>jirafa | the: una jirafa | obj: una jirafa | your: tu jirafa | yours: tu jirafa | many: jirafas | gender: she</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>abeja | the: una abeja | obj: una abeja | your: tu abeja | yours: tu abeja | many: abejas | gender: she</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>oveja | the: una oveja | obj: una oveja | your: tu oveja | yours: tu oveja | many: ovejas | gender: she</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>cocodrilo | the: un cocodrilo | obj: un cocodrilo | your: tu cocodrilo | yours: tu cocodrilo | many: cocodrilos | gender: he</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>caballo | the: un caballo | obj: un caballo | your: tu caballo | yours: tu caballo | many: caballos | gender: he</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ballena | the: una ballena | obj: una ballena | your: tu ballena | yours: tu ballena | many: ballenas | gender: she</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>gallina | the: una gallina | obj: una gallina | your: tu gallina | yours: tu gallina | many: gallinas | gender: she</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>caracol | the: un caracol | obj: un caracol | your: tu caracol | yours: tu caracol | many: caracoles | gender: he</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>banana | the: una banana | obj: una banana | your: tu carta de la banana | yours: tu carta de la banana | many: bananas | gender: she</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>zanahoria | the: una zanahoria | obj: una zanahoria | your: tu zanahoria | yours: tu zanahoria | many: zanahorias | gender: she</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>fresa | the: una fresa | obj: una fresa | your: tu fresa | yours: tu fresa | many: fresas | gender: she</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>queso | the: un queso | obj: un queso | your: tu queso | yours: tu queso | many: quesos | gender: he</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>racimo de uvas | the: un racimo de uvas | obj: un racimo de uvas | your: tu racimo de uvas | yours: tu racimo de uvas | many: racimos de uvas | gender: he</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>pizza | the: una pizza | obj: una pizza | your: tu pizza | yours: tu pizza | many: pizzas | gender: she</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>brócoli | the: un brócoli | obj: un brócoli | your: tu brócoli | yours: tu brócoli | many: brócolis | gender: he</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>huevo frito | the: un huevo frito | obj: un huevo frito | your: tu huevo frito | yours: tu huevo frito | many: huevos fritos | gender: he</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>helado | the: un helado | obj: un helado | your: tu helado | yours: tu helado | many: helados | gender: he</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>pan | the: un pan | obj: un pan | your: tu pan | yours: tu pan | many: panes | gender: he</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>sandía | the: una sandía | obj: una sandía | your: tu sandía | yours: tu sandía | many: sandías | gender: she</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>mazorca | the: una mazorca | obj: una mazorca | your: tu mazorca | yours: tu mazorca | many: mazorcas | gender: she</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>galleta | the: una galleta | obj: una galleta | your: tu galleta | yours: tu galleta | many: galletas | gender: she</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita feliz | the: una carita feliz | obj: una carita feliz | your: tu carita feliz | yours: tu carita feliz | many: caritas felices | gender: she</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita triste | the: una carita triste | obj: una carita triste | your: tu carita triste | yours: tu carita triste | many: caritas tristes | gender: she</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita enojada | the: una carita enojada | obj: una carita enojada | your: tu carita enojada | yours: tu carita enojada | many: caritas enojadas | gender: she</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita sorprendida | the: una carita sorprendida | obj: una carita sorprendida | your: tu carita sorprendida | yours: tu carita sorprendida | many: caritas sorprendidas | gender: she</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita con sueño | the: una carita con sueño | obj: una carita con sueño | your: tu carita con sueño | yours: tu carita con sueño | many: caritas con sueño | gender: she</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita asustada | the: una carita asustada | obj: una carita asustada | your: tu carita asustada | yours: tu carita asustada | many: caritas asustadas | gender: she</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita graciosa | the: una carita graciosa | obj: una carita graciosa | your: tu carita graciosa | yours: tu carita graciosa | many: caritas graciosas | gender: she</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita cariñosa | the: una carita cariñosa | obj: una carita cariñosa | your: tu carita cariñosa | yours: tu carita cariñosa | many: caritas cariñosas | gender: she</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita enferma | the: una carita enferma | obj: una carita enferma | your: tu carita enferma | yours: tu carita enferma | many: caritas enfermas | gender: she</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita tímida | the: una carita tímida | obj: una carita tímida | your: tu carita tímida | yours: tu carita tímida | many: caritas tímidas | gender: she</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita tranquila | the: una carita tranquila | obj: una carita tranquila | your: tu carita tranquila | yours: tu carita tranquila | many: caritas tranquilas | gender: she</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita orgullosa | the: una carita orgullosa | obj: una carita orgullosa | your: tu carita orgullosa | yours: tu carita orgullosa | many: caritas orgullosas | gender: she</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>carita confundida | the: una carita confundida | obj: una carita confundida | your: tu carita confundida | yours: tu carita confundida | many: caritas confundidas | gender: she</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>{count} | the: el {count} | obj: el {count} | your: tu {count} | yours: tu {count} | many: cartas del {count} | gender: he</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>{name} | the: la carta «{name}» | obj: la carta «{name}» | your: tu carta «{name}» | yours: tu carta «{name}» | many: cartas «{name}» | gender: she</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>imagen con {sticker:la/el/el} {sticker} | the: la imagen con {sticker:la/el/el} {sticker} | obj: la imagen con {sticker:la/el/el} {sticker} | your: tu imagen con {sticker:la/el/el} {sticker} | yours: tu imagen con {sticker:la/el/el} {sticker} | many: imágenes con {sticker:la/el/el} {sticker} | gender: she</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>imagen sorpresa | the: la imagen sorpresa | obj: la imagen sorpresa | your: la imagen sorpresa | yours: la imagen sorpresa | many: imágenes sorpresa | gender: she</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>{maid}?</source>
        <extracomment>The label on a queen that may turn out to be the odd card: &quot;Old Maid?&quot;</extracomment>
        <translation>¿{maid}?</translation>
    </message>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>lugar vacío, por si no hay carta igual, {place} de {count}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>secreta, {place} de {count}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>carta {place} de {count}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>dos {card:many}, pareja {place} de {count}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}, {place} de {count}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, {maid:the}, {place} de {count}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, quizá {maid:the}, {place} de {count}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>Sin par</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Rose | gender: she</source>
        <extracomment>The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.</extracomment>
        <translation>Lola | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>Bruno | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>Mimí | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>Pepe | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>Clara | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>Simón | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>Sofía | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>Félix | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>¡Cucú!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>¡Adiós, adiós!</translation>
    </message>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>¡Ji, ji! ¡Qué cosquillas!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>¡Tengo un truco preparado!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>¡Toc, toc! ¡Soy yo!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Me escondo… ¡Y aquí estoy!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>¡Ji, ji! Me encantan los chistes.</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Voy de puntillas. ¿Me oyes?</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¡Jo, jo! ¿Hay miel para merendar?</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¡Me suena la barriga!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¿Quién quiere un abrazo de oso?</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¡Qué sueño! Necesito una siesta.</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¡Uy, tengo las patas pegajosas!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>¡Qué rico, huele a pastel!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>¡Miau! Me encanta jugar.</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Ron, ron. ¡Qué bien se está aquí!</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>¿Te gustan mis bigotes?</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Acabo de lavarme las patitas.</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>¿Eso es un ovillo de lana?</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>¡Encontré un rinconcito al sol!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¡Guau, guau! Te quiero mucho.</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¡Estoy tan contento que doy vueltas!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¿Alguien dijo «paseo»?</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¡Snif, snif! ¡Huelo dos cartas iguales!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¿Dónde enterré mi hueso?</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>¡Hoy es el mejor día de todos!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¡Boing, boing! ¡Mira qué orejas tan largas!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¡Ñam, ñam! Me encantan las zanahorias.</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¿Puedes mover la nariz?</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¡No puedo quedarme quieta!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¡Hagamos una carrera de saltos!</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>¡Soy suave como el algodón!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>¡Uh, uh! ¡Te veo!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>A ver, déjame pensar.</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Esto lo leí en un libro.</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>¡Estuve despierto toda la noche!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Me gusta contar las estrellas.</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>¡Mira cómo giro la cabeza!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>¡Tururú! ¡Sueno como una trompeta!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>¡Pum, pum! ¡Allá voy!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Nunca olvido a mis amigos.</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>¡Flap, flap, hacen mis orejas!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>¿Quién quiere una ducha? ¡Chof!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>¡A, a, achís! ¡Qué estornudo!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¡Croac! ¡Mira qué alto salto!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¡Plis, plas! Me encantan los charcos.</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¡La, la, la! ¡Canta conmigo!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¿Eso era una mosca? ¡Qué rica!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¡Ojalá llueva hoy!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>¡Tengo las patas empapadas!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Toma una carta!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Escoge una!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Toma una carta, {you}!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Escoge una, {you}!</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Toma una carta de {giver}.</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Escoge una de las cartas de {giver}.</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>¡Es {player}!</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>Elige una carta de {giver}.</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>¡{maid:The} me visitó la última vez!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Antes {maid:the} vino a verme!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡La otra vez tuve visita!</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>¡Elige una, {you}!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>¡Elige una!</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>Falta la biblioteca del sistema {library}. En Debian o Ubuntu, ejecuta: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>No hay ninguna pantalla donde abrir una ventana. Inicia el juego desde un escritorio, o define DISPLAY.</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Ventana: la pantalla y sus bibliotecas están disponibles.</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sonido: no se encuentra ninguna salida. Conecta un altavoz o unos audífonos, y revisa la configuración de sonido del equipo.</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sonido: la voz no responde. Si sigue así, vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>Sonido: todavía se está comprobando.</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sonido: funciona.</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>Voces para {language}: {count}.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Voces para {language}: ninguna. Instala espeak-ng.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Voces para {language}: ninguna. Agrega una en la configuración de voz del equipo.</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Lector de pantalla: hay uno en uso. Si no es así, presiona F2.</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Lector de pantalla: no hay ninguno en uso. Si usas uno, presiona F2.</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>Fuentes: instala una para {languages}, como una de las fuentes Noto.</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Fuentes: se pueden mostrar todos los idiomas.</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Guardado: funciona, en {folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Guardado: no se puede escribir nada. Libera espacio en el disco, o da permiso de escritura en {folder}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>¡A practicar! Dos cartas iguales son una pareja.</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>Baja todas tus cartas y estarás a salvo.</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>Toca las dos cartas, o usa las flechas y Enter.</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>Toca las dos cartas.</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Toca la carta que es igual.</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Si no, pon la carta en el lugar vacío.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>Te toca. {giver} te ofrece sus cartas. Toca la que quieras, o presiona Enter.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>Te toca. {giver} te ofrece sus cartas. Toca la que quieras.</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>¡Muy bien! Ahora les toca a los demás.</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>¡Ahora intenta pasarle esa carta a alguien más!</translation>
    </message>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>No hay prisa. Elige una carta cuando quieras.</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>Las flechas te dicen cada carta. Presiona Enter en las dos.</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>Busca con las flechas la carta igual o el lugar vacío. Luego presiona Enter.</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>Presiona Enter.</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>¡A {giver} se le escapa la risa!</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>Teléfonos</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>Repetir reparto</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>Reparto por número</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>Pistas y preguntas</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>Tomar esta carta</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>Elige por mí</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>Mezclar mis cartas</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>¿A quién le toca?</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>Cuenta las cartas de todos</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>Jugar con un juguete</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>Las parejas</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>Repite</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Frase anterior</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Frase siguiente</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>Más grande</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>Más pequeño</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Hablar más rápido</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Hablar más despacio</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>Agregar una voz natural</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>Voz del juego o lector</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>Revisar este equipo</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck solo va con --variant pictures</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--resume continúa una partida, así que no puede repartir otra</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>usa --person hasta {most} veces, con nombres distintos</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--people cuenta dentro de --players: usa de 1 a {most}</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>la baraja es demasiado corta: usa más --ranks, o --players de 2 a {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>{value} no es válido; usa NAME:LANG:WAY, con un nombre de hasta {most} letras, un idioma ({languages}) y una forma de jugar ({ways})</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>{value} no es válido; usa HOST:PORT de tu red de casa, como {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>Juega a Doña Canela. Cada opción vale solo por esta vez y no cambia las opciones guardadas.</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>de {least} a {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>{value} no es válido; usa {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>jugar el reparto con este número</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cuántos jugadores son personas</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>sienta a una persona, con su idioma y su forma de jugar</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>dónde se atiende a los teléfonos; el puerto 0 elige uno</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>continuar la partida guardada</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cuántos juegan</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>el tipo de juego</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>jugar con una baraja (pictures, animals, food, feelings, counting), una carpeta de imágenes o un archivo de baraja</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>guardar la baraja para imprimir, y salir</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>el papel para imprimir</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>las cartas impresas</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cuánta tinta usar</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cuántos valores o dibujos tiene la baraja</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>de qué lado se toma la carta</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cómo ofrecen sus cartas los animales</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>el idioma</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>los colores</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>el tamaño de las cartas y las letras</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>quién habla</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>el ritmo de las jugadas</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>agregar cada frase a este archivo</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>guardar los archivos del juego en esta carpeta</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>informar de qué funciona en este equipo</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>{value} no es una baraja ni una carpeta; usa una carpeta, o {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>Tienes una partida sin terminar. ¿Quieres empezar otra?</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>Seguir con esa partida</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>Hay cambios sin guardar. ¿Salir y perderlos?</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>Sí, salir</translation>
    </message>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>No, volver</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>Sí, quitar</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>¿Usas un lector de pantalla?</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>Si no lo usas, presiona Enter. Si lo usas, presiona el tabulador y luego Enter.</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>No, que hable el juego</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>Sí, que hable mi lector de pantalla</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>Es un programa para personas ciegas, como NVDA o JAWS.</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>Botón {name}</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>Palanca trasera {number}</translation>
    </message>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Cruceta o joystick izquierdo</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Joystick izquierdo</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Joystick derecho</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Gatillo izquierdo</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Gatillo derecho</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Botón superior izquierdo</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Botón superior derecho</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>Soy {player}. Ver mis cartas</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>Cambio de jugador</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>Número de reparto</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>Jugar este reparto</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>Ese número no sirve. Escribe un número entero del 1 al {most}.</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>El mismo número reparte siempre las mismas cartas.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>Emociones</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>Cosas de cada día</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>Nuestras imágenes</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>Eliges {place:la} carta.</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>Esa carta va con {partner:la}: son dos {card:many}.</translation>
    </message>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>Te sale {card:obj}. ¡Pareja! Bajas dos {card:many}.</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Te llevas {card:obj}, ¡y hace pareja! Bajas dos {card:many}.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Sacas {card:obj}, ¡y juntas dos {card:many}!</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Sacas {card:obj}, y se queda en tu mano.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige {card:yours}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} escoge {card:yours}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige {card:yours} y junta dos {card:many}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} consigue {card:yours} y deja dos {card:many} en la mesa.</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige una carta de {giver} y junta dos {card:many}.</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} se lleva una carta de {giver} y deja dos {card:many} en la mesa.</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige una de las cartas de {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} saca una carta de la mano de {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige {place:la} carta de {giver}.</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} se lleva {place:la} carta de {giver}.</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Esa carta hace pareja con {partner:la}: dos {card:many} a la mesa.</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Con esa carta y {partner:la}, ya son dos {card:many}.</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>¡Sorpresa! Te llevas {maid:obj}.</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>Te sale {card:obj}. Esta vez no hay pareja.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} se lleva {card:yours} y baja dos {card:many}.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>{taker} se lleva {card:yours}.</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Te llevas {card:obj}, y no hace pareja.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} toma una carta de {giver} y baja dos {card:many}.</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>{taker} toma {place:la} carta de {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>{taker} toma una carta de {giver}.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>Ver todas las cartas</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>Las cartas que recibiste</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>Las cartas que recibió {player}</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>El final</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>¡A volar con los globos!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>¡Mira, un pastel enorme!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>¡Zum! ¡Un viaje a las estrellas!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>¡Mira, un arcoíris y una nube de algodón!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>¡Viva, ahí viene el desfile!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>¡Hora del té con galletas!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>¡Suena la música! ¡A bailar!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>¡Mira, un regalo enorme!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Infla los globos</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Sopla las velas</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Lanza el cohete</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Pinta el arcoíris</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Pon en marcha el tren</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Sirve el té</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Pon la música</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Abre el regalo</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>¡Oh! ¡Otra vez!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>¡Sorpresa! ¡Mira lo que hay aquí! ¡{toy}!</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Las primeras parejas</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Recibes trece cartas. ¿Ves las parejas?</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Tenías tres nueves. Dos forman pareja, y el otro se queda en tu mano.</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Una pareja</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>{rose} está a tu izquierda y te ofrece seis cartas. Eliges la tercera.</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Tenías cinco cartas y ahora tienes cuatro. Con cada pareja te falta menos para estar a salvo.</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Cartas distintas</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Tomas una carta de {rose}. Luego {june}, a tu derecha, toma una de las tuyas.</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{june} no tiene otra igual, así que se queda con esa reina. Si ya hubiera dos reinas en la mesa, la tercera sería {maid:the}.</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Si {walt} hubiera jugado primero, quizá se habría llevado tu reina.</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>Saltar a alguien</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>{rose} no tiene cartas y está a salvo. Por eso tomas una carta de {walt}.</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Todos se saltan a {rose}, y te toca otra vez.</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>Los dos últimos</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Ya solo quedan tus cartas y las de {walt}, y te toca a ti.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>Jugadores automáticos</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>Compartir unos audífonos</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Pásalos en cada turno, para que cada cual oiga sus cartas.</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>Mostrar las cartas de todos</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Todos ven todas las cartas, para aprender.</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>El mismo del juego</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>Ella</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>Él</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>Ni él ni ella</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>Hablar de esta persona como</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>En muchos idiomas, las palabras cambian según esto.</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>Agregar a alguien</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>Ese nombre es muy largo. Usa {most} letras como máximo.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>Otra persona ya tiene ese nombre. Elige otro.</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>Cómo se dice el nombre</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>Escribe {player} tal como suena, por ejemplo Yénifer en vez de Jennifer. Solo lo usa la voz.</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>El nombre tal como suena</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>sin contenido</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>opción no elegida</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>opción elegida</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>cuadro de texto</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>botón</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>control deslizante</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Se quita una reina, y al final sobra otra.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Junta dibujos iguales. Doña Canela tiene su propia carta.</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>Mismo color</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>La pareja debe ser del mismo color. Sobra la reina de picas.</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Están todas las reinas, y la carta que sobra es un comodín.</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>Don Sonrisas</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Solo hay una sota, la de picas, y es la carta que sobra.</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>Rey Turrón</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Solo hay un rey, el de picas, y es la carta que sobra.</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>Carta escondida</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Se esconde una carta, y nadie sabe cuál va a sobrar.</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>%n tipo de carta</numerusform>
            <numerusform>%n tipos de carta</numerusform>
        </translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>La última vez te quedaste con la carta de Doña Canela.</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>La última vez, {player} se quedó con la carta de Doña Canela.</translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>Tamaño de la baraja</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>Tipo de juego</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>Astucia de los animales</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>De quién tomas la carta</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Quien pierde, reparte</translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Solo en Pequeñines</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>En todas las partidas</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Gana quien se queda con la carta de Doña Canela</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Los demás siguen a salvo, así que nadie pierde.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Los animales no mezclan sus cartas: puedes seguir la carta de Doña Canela.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Los animales mezclan sus cartas cada vez.</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Los animales ponen la carta de Doña Canela en el lugar que más eliges.</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>Tomar de la izquierda</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Luego, quien está a tu derecha toma una carta tuya.</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>Tomar de la derecha</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Luego ofreces tus cartas a quien está a tu izquierda.</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>Buscar las cartas iguales sin ayuda</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Cada vez que tomas una carta, buscas otra igual entre las tuyas.</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>A los animales se les escapa la risa</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Señala sus cartas: una risita puede delatar a Doña Canela.</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>Dibujos de las cartas</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>Nombrar las cartas también en</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Cada carta se nombra otra vez, en un idioma que estás aprendiendo.</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>¿{count:Plain} por {other}?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>Escribe los dos resultados, uno tras otro.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>Para adultos</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>Es la última partida de hoy. ¡A divertirse!</translation>
    </message>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>¡Gracias por jugar! Ahora, todos a descansar. ¡Adiós!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>Adiós</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>(no rules for forms)</source>
        <extracomment>Copy this as it is, or write rules that give a typed name its endings, one to a line: &quot;from: {word}den after e i | {word}dan after a o u&quot;. The translator&apos;s guide explains them.</extracomment>
        <translation>and: e {word} before ian | y {word} before hia hie hio hiu ia ie io iu | e {word} before i hi yg yn yr ys yv | y {word}
or: u {word} before o ho | o {word}
f: {word:cardinal-feminine} after uno | {word}
la: la {word:ordinal-feminine}</translation>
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
        <translation>{most} {last:and}</translation>
    </message>
    <message>
        <source>(the usual middle of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write the middle of a list, with the fields {most} and {last}: &quot;{most}, {last}&quot;.</extracomment>
        <translation>(the usual middle of a list)</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list of choices: &quot;Rose, Walt or June&quot;.</extracomment>
        <translation>{most} {last:or}</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Una corona de oro!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Un gorro de fiesta!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Un sombrero de pirata!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Una corona de flores!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Un sombrero de mago!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Un gorro de chef!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Un sombrero vaquero!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Una gorra con hélice!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>¡Sin sombrero!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Tienes una de las tres reinas, y cualquiera de ellas puede ser {maid:the}.</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Quedan tres reinas, y cualquiera de ellas puede ser {maid:the}.</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>Tú no tienes {maid:obj}, así que la tiene {players}.</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>{players} se llevó de tu mano {maid:obj}, y todavía la tiene.</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>Las cartas dan una pista: {players} tiene una reina.</numerusform>
            <numerusform>Las cartas dan una pista: {players} tienen una reina cada cual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>Las cartas dan una pista: {players} no tiene ninguna reina.</numerusform>
            <numerusform>Las cartas dan una pista: {players} no tienen ninguna reina.</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>Todavía no sabemos quién tiene {maid:obj}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>Las parejas dan una pista: {maid:obj} la tienes tú, o la tiene {players}.</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>Vimos adónde fue {maid:obj}. Ahora la tiene {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>Las parejas dan una pista: {maid:obj} la tiene {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>Las parejas dan una pista: una de tus cartas es {maid:the}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>{maid:Obj} la tienes tú.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>{maid:Obj} la tienes tú: es {card:your}.</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>Si tomas otra reina, podrás bajar la tuya.</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>Puedes tomar cualquier carta de {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>Mejor no tomes {places:la} carta.</numerusform>
            <numerusform>Mejor evita {places:la} carta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>{places:La} carta es una buena opción.</numerusform>
            <numerusform>{places:La} carta son buenas opciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>Una risita puede ser un truco.</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>Señala las cartas una por una. Si {giver} se ríe, no tomes esa.</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>Elige cualquier carta. ¡Es cosa de suerte!</translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>Cuidado: a {giver} le gusta poner esa carta en el lugar que más eliges.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>Solo pueden jugar {most} a la vez. Primero, deja que alguien descanse.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>¿Quién va a jugar?</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>Elige un juego.</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>Esto es Doña Canela, un juego de cartas.</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>Avanza con el tabulador y elige con Enter.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Presiona para cambiar de lugar.</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>¡{player} va a jugar!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} no juega ahora.</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>Un juego de cartas grandes que dice cada jugada en voz alta.</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>El juego está abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>Este juego necesita Windows 10 o posterior, de 64 bits.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Flechas, Inicio, Fin o un número: recorrer las cartas</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Enter o Espacio: tomar esta carta, o seguir</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Tabulador: ir a tus cartas, a los botones y a los jugadores</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Escape: callar la voz y hacer una pausa, o volver</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>Control sola: saltar lo que dice la voz</translation>
    </message>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>{key}: {command}</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>Cambiar las teclas</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>Las teclas de siempre</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>Presiona la tecla que quieras para esto.</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>El juego necesita esa tecla. Presiona otra, o Escape.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>classic</source>
        <extracomment>Never shown. Which odd card families in your language play with. Write one of these as it is: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).</extracomment>
        <translation>classic</translation>
    </message>
</context>
<context>
    <name>Little</name>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>{taker} toma una carta de {giver}.</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>¡{player} encuentra dos {card:many}!</translation>
    </message>
    <message>
        <source>You deal the cards.</source>
        <extracomment>The first sentence of a game.</extracomment>
        <translation>Tú repartes las cartas.</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>¡Encuentras {cards:many}!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>¡{player} encuentra {cards:many}!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>Te toca, {taker}.</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>Te sale {card:obj}.</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tú das las cartas.</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tú mezclas y repartes las cartas.</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Descubres {cards:many}!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Bajas {cards:many}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡{player} descubre {cards:many}!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡{player} baja {cards:many}!</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Te llevas {card:obj}.</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Sacas {card:obj}.</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} elige una carta de {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} saca una carta de {giver}.</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡{player} junta dos {card:many}!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡{player} consigue dos {card:many}!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>¡{player} está a salvo!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡{player} ya está a salvo!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Mira, {player} está a salvo!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Ya no tienes cartas. ¡Estás a salvo! ¡Viva!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡No te queda ninguna! ¡Estás a salvo! ¡Viva!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Muy bien! ¡Estás a salvo!</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>¡{player}, ayuda a {taker} a elegir!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>¿Vamos a tu fiesta?</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>¡{maid:The} viene a visitarte!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>¡{player} recibe la visita de {maid:the}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{player} tiene {maid:obj}.</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>¡Qué gran equipo de estrellas!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>¡{players} son las estrellas!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>¡Eres la estrella!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>¡{player} es la estrella!</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>dominio público</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Ljspeech (US, medium)&quot;.</extracomment>
        <translation>Descargar {name}</translation>
    </message>
    <message>
        <source>Looking for natural voices on the internet.</source>
        <extracomment>While the list of voices comes from the internet.</extracomment>
        <translation>Buscando voces naturales en internet.</translation>
    </message>
    <message>
        <source>A natural voice is easier to follow. Choose one to download.</source>
        <extracomment>Above the list of voices.</extracomment>
        <translation>Una voz natural se entiende mejor. Elige una para descargarla.</translation>
    </message>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>Todavía no hay ninguna voz natural para este idioma.</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. Stay on this screen.</source>
        <extracomment>&quot;Downloading Ljspeech (US, medium): 25%. Stay on this screen.&quot;</extracomment>
        <translation>Descargando {name}: {percent} %. No salgas de esta pantalla.</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. Stay on this screen.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Instalando Piper, el programa que hace hablar a la voz. No salgas de esta pantalla.</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>Descarga detenida. Si lo intentas otra vez, seguirá donde se quedó.</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>La voz nueva está lista.</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>No se puede acceder a las voces. Revisa la conexión a internet e inténtalo otra vez. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>La descarga llegó dañada, así que no se guardó. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>No se pudo instalar Piper. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>Tu voz natural sigue aquí, pero hay que volver a instalar Piper, el programa que la hace hablar. Esto pasa cuando cambia Python.</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about Piper. It names a button and a screen.</extracomment>
        <translation>Un adulto puede elegir «Agregar una voz natural», en «Voz y sonido».</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>Instalar Piper</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Las voces naturales necesitan Piper, que no se puede instalar en este equipo.</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>Las voces naturales necesitan Piper, que no funciona con un Python tan nuevo. Funciona con Python {version}.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>La voz de este equipo se entiende mal en este idioma: {language}.</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>Descarga de {size} MB.</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>Descarga de {size} MB. Licencia: {license}.</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>no se indica</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>Eso no es una voz de Piper. Elige un archivo .onnx que tenga su archivo .onnx.json en la misma carpeta.</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>No se pudo guardar la voz. Quizá el disco esté lleno.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>No se encuentran altavoces ni audífonos, así que el juego muestra sus frases por escrito.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>Este equipo no tiene voz en español, así que el juego muestra sus frases por escrito. Puedes agregar una en la configuración de voz del equipo.</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Este equipo no tiene ninguna voz instalada, así que el juego muestra sus frases por escrito. En Linux, instala espeak-ng.</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>La voz se detuvo. Hasta que vuelva, el juego muestra sus frases por escrito.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>Un archivo estaba dañado. Queda guardado como {file}, y puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>El archivo {file} es de una versión más nueva del juego, así que se queda como está.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>El archivo {file} no se puede leer, así que se queda como está.</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>Otro programa u otro equipo cambió {file}. No se puede guardar nada ahí hasta que se vuelva a abrir el juego.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>No se puede guardar nada en {file}. Quizá no quede espacio, o la carpeta sea de solo lectura.</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>El juego ya estaba abierto en otra ventana, así que esta no puede guardar nada.</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>Ese cambio no se guardó.</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>Libera espacio en el disco, y el juego lo intentará de nuevo.</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>{player} no tiene audífonos, así que no se dice ninguna carta secreta.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>La voz de este equipo se entiende mal en este idioma: {language}. Un adulto puede elegir «Agregar una voz natural», en «Voz y sonido».</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Una opción de {file} no se entiende, así que se usa su valor habitual.</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>¡Uy! Algo salió mal, pero tu partida está guardada. Puedes seguir jugando, o cerrar el juego y abrirlo otra vez.</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>Para jugar en ese idioma, instala una fuente para {language}, como una de las fuentes Noto.</translation>
    </message>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>Ahora habla tu lector de pantalla. Presiona F2 para oír la voz del juego.</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>Ahora habla la voz del juego. Presiona F2 para oír tu lector de pantalla.</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>cero</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>diez</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>once</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>doce</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>trece</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>catorce</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>quince</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dieciséis</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>diecisiete</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dieciocho</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>diecinueve</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veinte</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veintiuno</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veintidós</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veintitrés</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veinticuatro</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veinticinco</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veintiséis</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>veintisiete</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>{number} segundos</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>{number} palabras por minuto</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>Voz: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>Pantalla completa. Solo un adulto puede salir o cambiar las opciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>%n partida más</numerusform>
            <numerusform>%n partidas más</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>Partidas que quedan hoy</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Después, los animales se despiden. Mañana no hay límite.</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>La voz habitual</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>Tamaño de cartas y letras</translation>
    </message>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>Bloqueo infantil</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>Colores</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>Mis cartas, al jugar con otros</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Se oyen, pero nunca se ven</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>Un color para cada palo</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>Usar la letra del sistema</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Frases cortas y la pantalla de Pequeñines.</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>Breve, con nombres cortos para las cartas, como 7t.</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>Sin conectar</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>Mis audífonos</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Al jugar con otros, tus cartas solo se dicen aquí.</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Para niños pequeños</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>Cuánto habla el juego</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Frases completas</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Pocas palabras</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Solo lo necesario, para quien ya conoce el juego.</translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>Decir mis cartas por el altavoz</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Solo si no hay audífonos. Las oirá todo el mundo.</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>El mismo sonido en los dos oídos</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>Quién habla</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>Música en Pequeñines</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>El lector de pantalla, si está en uso; si no, el juego.</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>La voz del juego</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Mi lector de pantalla</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Nadie: solo texto en pantalla</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Ocultas mientras los demás miran</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>A la vista de todos en mi turno</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>Animaciones de cartas y animales</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Velocidad de la voz</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>Recordarme que me toca</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Volumen de la voz</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>Volumen de los sonidos</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>Decir los nombres de los botones</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>Ritmo del juego</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>El juego te espera después de cada jugada.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>pace</comment>
        <extracomment>A pace.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A pace.</extracomment>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Directo a tu próximo turno.</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Un marco pasa solo de una opción a otra. Presiona para elegir.</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Uno mueve el marco, y el otro elige.</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>El marco no se mueve, y cualquier pulsación toma una carta.</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>Qué uso para jugar</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>Dejar quieto el puntero para hacer clic</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>Tiempo mínimo entre dos pulsaciones</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Cualquier mouse, teclado o control libre</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>Usar las letras como atajos</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>Qué puede elegir el pulsador</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>Solo cartas</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>Pulsadores (botones grandes)</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>No hay forma de equivocarse. Si esperas, podrás elegir el Menú.</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>Cualquier carta</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>Cartas y botones</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>Tiempo en cada carta</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>Duración mínima de la pulsación</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>El mouse o el dedo</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>El teclado</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>Para quienes juegan ahora: {players}</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>Crece con quien juega</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>Tamaño de Pequeñines</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>Una baraja necesita al menos tres imágenes para poder jugar. Agrega más.</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>Solo se juega con trece imágenes; las demás quedan fuera.</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>No se encontraron imágenes ahí.</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>Eso es demasiado grande, o contiene algo que lo es. Límite: {limit}.</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>{number} archivos</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>{number} [KB=kilobytes]</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>{number} MB</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>{number} megapíxeles</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>{number} MB de memoria</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Esto no se pudo leer como imagen: {names}.</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>Esto es demasiado grande: {names}. Límite: {limit}.</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Esta imagen ya está en la baraja: {names}.</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>No hay espacio para {file} ni para las imágenes siguientes. Una baraja guarda {number} como máximo.</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>otros</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Esa baraja es de una versión más nueva del juego.</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>Eso no se puede leer. Puede que falte, o que no tengas permiso.</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Ese archivo no es una baraja, o está dañado. Pídelo otra vez.</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>Jugar con esta baraja</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>Se guardó como {file}, en la carpeta {name}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>No se puede escribir {file}. Puede que su carpeta falte o esté llena.</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>La carta sin par</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>Nombre grabado</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>Nombrar las imágenes</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>Siguiente imagen</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>Una de tus imágenes</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>Ocupa el lugar de Doña Canela.</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>Ponerla en la baraja</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>el nombre de la imagen</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>Otra imagen tiene ese nombre. Elige uno distinto.</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>¿Cómo se llama esta imagen?</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>¿Quitar esta imagen? Tus archivos de imagen se conservan.</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>Elige una imagen para ponerle nombre o para moverla en su carta.</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>Nombre de la baraja</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>Guardar un archivo para enviar</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Borrar esta baraja</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>Fuera de la baraja</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>Aún sin nombre</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>¿Quitar la baraja {name}? Tus archivos de imagen se conservan.</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>Abrir un archivo de baraja</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Agregar imágenes</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>Usar las imágenes marcadas</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>Usar toda esta carpeta</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>Leyendo las imágenes</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>Imagen {place} de {count}</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>Fotos de un teléfono</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Crear tu propia baraja</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>También puedes soltar imágenes en esta ventana.</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>La partida sin terminar seguirá con las imágenes de siempre.</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>La imagen en su carta</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>Se movió.</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>No va más allá.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>Se giró.</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>Zoom al {number}&#xa0;%.</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>Se ve la imagen entera.</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>Ajustar o llenar</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>Pegar la imagen</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>Primero copia una imagen.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>Personas</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>Barajas e impresión</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Voz y sonido</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Colores y tamaño</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Bloqueo infantil y límites</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>Caben {most} personas en total.</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>Nuestra clase</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>Escribe o pega los nombres, uno en cada línea.</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>Agregar una clase</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Editar este grupo</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>Nombres para agregar</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>Pegar</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>%n nombre</numerusform>
            <numerusform>%n nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>¿Quitar el grupo {name} y a todas sus personas?</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>Una persona nueva</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>¿Quitar a {player}?</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>La voz de este teléfono</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>¡Hola, {player}!</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Este teléfono dice tus cartas en voz alta. Con audífonos, siguen siendo secretas.</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Ahora estás jugando desde otro teléfono.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Escribe el código que la computadora muestra debajo de tu nombre.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Este enlace ya no funciona. Escanea el nuevo o escribe tu código.</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>Todavía no tienes sitio en ninguna partida. Cuando lo tengas, esta página entrará sola.</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>La partida se detuvo. Deja esta página abierta para la siguiente.</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Ese no es el código. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>Ahora no se puede entrar. Pide a un adulto que abra Teléfonos en la computadora.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Esta vez no te dejaron entrar.</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>Ahora alguien tiene que dejarte entrar desde la computadora.</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Este juego solo funciona en la red de casa. Usa la dirección que muestra la computadora.</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Hay demasiadas páginas abiertas. Cierra una e inténtalo otra vez.</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Son demasiadas cosas a la vez. Espera un momento.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Algo salió mal. Vuelve a cargar la página.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>Este navegador es demasiado antiguo para el juego, o tiene JavaScript desactivado. Usa Safari 13, Chrome 80 o uno más nuevo.</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>Ya tienes tu lugar. La partida empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Ahora tus cartas están en la pantalla de la computadora.</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Por ahora, la computadora juega tus cartas.</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>Jugar en este teléfono</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>El juego está en pausa en la computadora.</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>Toca en cualquier sitio para oír la voz.</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>Este navegador no puede hablar. Abre el enlace en Safari o Chrome.</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Este teléfono no tiene voz para tu idioma. Agrega una en la configuración del teléfono.</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>Conectando con la partida. Tus cartas están guardadas.</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>No soy {player}</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>Código</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>La próxima partida empieza cuando todos estén listos.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>Estamos esperando el teléfono de {player}. Para seguir sin él, abre Teléfonos.</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>En su teléfono</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>En esta pantalla</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>La computadora juega en su lugar</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Teléfono conectado</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>¿Dónde juega {player}?</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>Crear otro enlace</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>El enlace anterior deja de funcionar en todos los teléfonos.</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>Un teléfono quiere entrar como {player}. ¿Es el suyo?</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>Sí, que entre</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>Conecta el teléfono y esta computadora a la misma red wifi.</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>No uses una red de invitados, porque separa los aparatos.</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>En la Configuración de Windows, pon esta wifi como Red privada. Luego abre Permitir una aplicación a través de Firewall de Windows y marca este juego o Python.</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>Permite este juego en el cortafuegos de la computadora.</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>Si aparece el botón Otra dirección, pruébalo y vuelve a escanear.</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>Los teléfonos no pueden conectarse a {address}. Esa dirección está en uso, o no es de esta computadora.</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Esta computadora no está en una red de casa. Conéctala a tu wifi e inténtalo otra vez.</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>punto</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>dos puntos</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>barra</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>Mi teléfono no se conecta</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>Otra dirección</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>Escanea el código QR de cada jugador. O abre {address} en el navegador del teléfono y escribe el código de cuatro cifras.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>Intentar otra vez</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>Código {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Se escribieron demasiados códigos equivocados. Sal y vuelve a entrar para tener otros nuevos.</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>Hasta {number} fotos por baraja, y {limit} por foto.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Este enlace ya no funciona. Escanea otra vez el código de la computadora.</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>Fotos para tu baraja</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>Elegir fotos</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>Listo. Elige más, o sigue en la computadora.</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>Agregada</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>No se envió</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>Escanea el código QR con la cámara del teléfono. O abre {address} en su navegador.</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>El enlace venció.</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>Crear otro enlace</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>Vienen más en camino.</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>El teléfono dejó de enviar fotos.</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>Fotos recibidas: {number}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>Tú</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>%n pareja</numerusform>
            <numerusform>%n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}, a salvo, {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, toma una carta</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, ofrece sus cartas</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <extracomment>&quot;6 cards&quot;</extracomment>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La cocina</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>El jardín</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La playa</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La luna</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Presiona para cambiar de animal.</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>Imprime a tamaño real, por las dos caras, girando por el borde largo. Para dejar el dorso en blanco, imprime solo las páginas impares.</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Imprimir esta baraja</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>Carta (Letter)</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Normal, nueve por página</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Gigante, dos por página</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>A todo color</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>Poca tinta, para colorear</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Tamaño de las cartas</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>Crear las páginas</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>Mezcla bien las cartas y repártelas todas. No muestres las tuyas. Pueden jugar de dos a ocho personas.</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>Antes de repartir, aparta una carta sin mirarla.</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>En tu turno, toma sin mirar una carta de quien está a tu izquierda. Si hace pareja con una tuya, baja las dos.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>Frases</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>Grabar el nombre</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>Presiona Grabar, espera un momento y di: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>Te escucho. Dilo ahora.</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>Ya está grabado: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>No se encontró ningún micrófono. La voz del juego dirá el nombre.</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>No se oyó nada. Acércate al micrófono e inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>¿Quitar esta grabación?</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>Escucharlo</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>Borrar la grabación</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>¡Ya no la tienes tú!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>¡{maid:The} ya no está entre tus cartas!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>¡A lo mejor era {maid:the}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>¡Esa carta vuelve a tu mano!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>¡Te queda una sola carta!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>¡A {player} le queda una sola carta!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>Solo quedan tus cartas y las de {player}.</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>Solo quedan {player} {rival:and}.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>Con {count} jugadores, recibes {few:f} {many:f:or} carta.</numerusform>
            <numerusform>Con {count} jugadores, recibes {few:f} {many:f:or} cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>Con {count} jugadores, cada cual recibe {few:f} carta.</numerusform>
            <numerusform>Con {count} jugadores, cada cual recibe {few:f} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: {explanation}</source>
        <extracomment>A variant and its explanation: &quot;Joker: All the queens stay in...&quot;</extracomment>
        <translation>{variant}: {explanation}</translation>
    </message>
    <message>
        <source>The two red queens make a pair, and the queen of spades is the only black one.</source>
        <extracomment>How to Play, after the variant &quot;Color pairs&quot;.</extracomment>
        <translation>Las dos reinas rojas se bajan juntas, y la de picas es la única de color negro.</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>Ese juego viene de Francia, donde se llama «Le Vieux Garçon».</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>Tu partida sigue las reglas clásicas, tal como se cuentan aquí.</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>Estas páginas cuentan las reglas clásicas. Tu partida es un poco distinta.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>Hay una carta de cada dibujo.</numerusform>
            <numerusform>Hay {count:f} cartas de cada dibujo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>La baraja es más pequeña: tiene un solo tipo de carta.</numerusform>
            <numerusform>La baraja es más pequeña: tiene {count} tipos de carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>Tomas la carta de quien está a tu derecha, y el turno pasa hacia la izquierda.</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>Qué necesitas</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Pueden jugar de dos a ocho personas. Lo mejor es que sean tres o cuatro.</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Se puede jugar desde los cinco años, y para los más pequeños está «Pequeñines».</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Necesitas una baraja de cincuenta y dos cartas.</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Una partida dura de cinco a diez minutos.</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>No hay que contar puntos.</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>No hace falta contar las cartas ni recordarlas.</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Baja todas tus cartas a la mesa, de dos en dos, por parejas.</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>¡Intenta no quedarte con esa carta al final!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>Muchas familias conocen este juego como «la Mona».</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Saca de la baraja la reina de tréboles.</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Ahora la baraja tiene cincuenta y una cartas.</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Quedan tres reinas. Dos de ellas, las que sean, se bajan juntas.</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>La reina que sobre será Doña Canela.</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Todavía nadie sabe cuál es.</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Mezcla bien las cartas.</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Alguien reparte todas las cartas, boca abajo y de una en una.</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Empieza por la persona de su izquierda y sigue hacia la izquierda.</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Toma tus cartas, y no dejes que los demás las vean.</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Puede que algunos reciban una carta más. No pasa nada.</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Una pareja son dos cartas con el mismo número o la misma letra.</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>El palo no importa: el cinco de corazones va con el cinco de tréboles.</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Pon todas tus parejas en la mesa, boca arriba.</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Si tienes tres iguales, baja dos y quédate con una.</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Si tienes cuatro iguales, ¡son dos parejas!</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Empieza quien está a la izquierda de la persona que repartió.</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Quien está a tu izquierda abre sus cartas en abanico, con el dorso hacia ti.</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Cuando te toque, toma sin mirar una carta de quien está a tu izquierda.</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Si hace pareja con una tuya, baja las dos.</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>En tu mano no hay dos cartas iguales, así que la nueva solo puede formar una pareja.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Si no va con ninguna, guárdala en tu mano.</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Luego mezcla tus cartas y ofrécelas. Quien está a tu derecha toma una.</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Así, el turno pasa a la derecha: quien acaba de tomar una carta ofrece después las suyas.</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Aquí, toca cualquier carta del abanico para tomarla. O usa las flechas y Enter.</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Cuando te quedas sin cartas, sales del juego. ¡Estás a salvo!</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Tu última carta puede bajar en una pareja, o alguien puede llevársela.</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>En un turno pueden salvarse dos jugadores. Hasta puedes salvarte justo después del reparto.</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Los demás siguen jugando y se saltan a quien ya no tiene cartas.</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Si quien está a tu izquierda ya no tiene cartas, toma una de la siguiente persona que sí tenga.</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Al final, solo una persona tiene una carta, y esa carta es Doña Canela.</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Esa persona pierde esta vez, y los demás están a salvo.</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Nadie gana. Solo recuerda quién se quedó con esa carta, ¡y a jugar otra vez!</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>¿Hay pareja? Bájala a la mesa.</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>¿No hay pareja? Quédate con la carta.</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>¿Es Doña Canela? Disimula, y ojalá alguien se lleve esa carta.</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>¿Era la última carta de alguien? Esa persona está a salvo, y tu turno termina como siempre.</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>El juego reparte, ordena tus cartas y baja tus parejas.</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Elige al azar quién reparte, para que todos tengan las mismas oportunidades.</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Después de cada jugada, una frase sencilla te cuenta lo que pasó.</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Si una carta tuya es Doña Canela, o puede serlo, le pone una etiqueta.</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Cuando alguien se lleva una carta tuya, el juego te muestra cuál era.</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>El botón «Elige por mí» toma una carta por ti, y «Repite» dice otra vez lo último.</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>El botón «Pista» te cuenta todo lo que se puede deducir. Nunca mira las cartas de los demás.</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Si no se puede deducir nada, «Pista» te dice que es cosa de suerte.</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>En el nivel «Fácil», los animales nunca mezclan sus cartas, y puedes ver adónde va Doña Canela.</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>En «Normal», mezclan sus cartas cada vez.</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>En «Difícil», además ponen esa carta en el lugar que más eliges.</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>No puedes deshacer un turno. Si pudieras, ¡podrías mirar una carta y devolverla!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Cada reparto tiene un número, y el mismo número da siempre las mismas cartas.</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>El botón «Repetir reparto» te da otra vez las mismas cartas.</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Al terminar, «Ver todas las cartas» muestra las que recibió cada cual.</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Disimula, para que nadie sepa quién tiene la carta de Doña Canela.</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Mirar las caras de los demás es parte de la diversión.</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Mezcla tus cartas antes de ofrecerlas.</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>En algunas familias, la carta se toma de quien está a la derecha.</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Entonces, quien está a la izquierda de la persona que repartió ofrece sus cartas primero.</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Sé amable con quien se quede con la carta de Doña Canela al final.</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Para una partida rápida, usa una baraja más pequeña.</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>En algunas familias, quien se quedó con la carta de Doña Canela reparte la próxima vez.</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>Y hay más tipos de juego tras el botón «Adultos».</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Hay una carta que no va con ninguna otra. Esa carta es Doña Canela.</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>Prepara la baraja</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>Baja las parejas</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>Quedarse sin cartas</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>El final</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>Un turno, en resumen</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>Cómo te ayuda el juego</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>Buenos modales</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>¿Se puede levantar una carta y devolverla? Hay que acordarlo antes de empezar.</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Muchas familias dicen que no: carta que tocas, carta que te llevas.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>Otras formas de jugar</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>Ejemplo: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>Siguiente capítulo</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>Léemelo</translation>
    </message>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>Toma una carta de un amigo.</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>¡Sin cartas, estás a salvo!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>Baja dos {card:many} del mismo color.</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>¿Dos {card:many}? Son iguales: baja las dos cartas.</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>¡Gana quien tenga {maid:obj} al final!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>{maid:The} visita a quien tenga la última carta.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>Presiona para cerrar este aviso.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>¡A la fiesta!</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>Doña Canela</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>Pequeñines</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>La Mona</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>{player} reparte las cartas.</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} da las cartas.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} mezcla y reparte las cartas.</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>Tú repartes las cartas, y te tocan {count:f}.</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tú das las cartas, y recibes {count:f}.</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Mezclas y repartes las cartas, y empiezas con {count:f}.</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>{player} reparte las cartas, y a ti te tocan {count:f}.</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} da las cartas, y tú recibes {count:f}.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} mezcla y reparte las cartas, y tú empiezas con {count:f}.</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} se queda sin cartas. ¡{player} está a salvo!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} termina todas sus cartas. ¡{player} está a salvo!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>No te queda ninguna carta. ¡Estás a salvo!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Terminas todas tus cartas. ¡Estás a salvo!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Fin de la partida. Esta vez {player} tiene {maid:obj}. ¡Los demás están a salvo!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Se acabó, y esta vez {maid:obj} es para {player}. ¡Los demás están a salvo!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Esta vez tú tienes {maid:obj}. ¡Le caes muy bien! ¡Los demás están a salvo!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Esta vez {maid:obj} es para ti. ¡Qué visita tan simpática! ¡Los demás están a salvo!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>Todavía no tienes cartas para bajar.</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>{player} todavía no tiene cartas para bajar.</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>Bajas dos {cards:many}.</numerusform>
            <numerusform>Bajas {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Encuentras dos {cards:many}.</numerusform>
            <numerusform>Encuentras {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Para empezar, bajas dos {cards:many}.</numerusform>
            <numerusform>Empiezas con {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} baja dos {cards:many}.</numerusform>
            <numerusform>{player} baja {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} encuentra dos {cards:many}.</numerusform>
            <numerusform>{player} encuentra {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Para empezar, {player} baja dos {cards:many}.</numerusform>
            <numerusform>{player} empieza con {count:f} parejas: {cards:many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>{card:las/los/los} cuatro {card:many}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>Te toca. Toma la última carta de {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>Te toca. Toma la carta de {giver}.</numerusform>
            <numerusform>Te toca. Elige una de las {count:f} cartas de {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Te toca. {giver} tiene una carta. Tómala.</numerusform>
            <numerusform>Te toca. {giver} tiene {count:f} cartas. Toma una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Te toca. {giver} te ofrece una carta. Tómala.</numerusform>
            <numerusform>Te toca. {giver} te ofrece {count:f} cartas. Escoge una.</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>Te toca, {taker}. Toma la última carta de {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>Te toca, {taker}. Toma la carta de {giver}.</numerusform>
            <numerusform>Te toca, {taker}. Elige una de las {count:f} cartas de {giver}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>¡Tienes {maid:obj}!</translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>¡{card:Your} es {maid:the}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card:Your} podría ser {maid:the}.</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>{player} ya no tiene cartas. ¡{player} está a salvo!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Ya no tienes cartas. ¡Estás a salvo!</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Te toca, {taker}. {giver} tiene una carta. Tómala.</numerusform>
            <numerusform>Te toca, {taker}. {giver} tiene {count:f} cartas. Toma una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Te toca, {taker}. {giver} te ofrece una carta. Tómala.</numerusform>
            <numerusform>Te toca, {taker}. {giver} te ofrece {count:f} cartas. Escoge una.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>Puedes quedarte mientras juegan los demás, o ir al final.</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>La carta escondida es {hidden:the}, así que sobra {card:the}.</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>Tienes {maid:obj}, ¡así que ganas!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>¡{player} tiene {maid:obj} y gana!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>Esta vez te quedas con {maid:obj}. ¡Viene a saludarte! ¡Los demás están a salvo!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>Esta vez {player} se queda con {maid:obj}. ¡Los demás están a salvo!</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>Presiona tu pulsador</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>Cualquier pulsación</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Un botón del mouse</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Un toque en la pantalla</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Un control de juego</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>Puede ser cualquier tecla, un botón del mouse, un toque o un control.</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>Primero presiona el pulsador que mueve el marco.</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>Ahora presiona el otro pulsador, el que elige.</translation>
    </message>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>Los controles de juego necesitan SDL, que no se puede instalar en este equipo. Las teclas, los botones del mouse y los toques siguen funcionando.</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>De {first} a {last}</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>¡Un botón grande! Presiónalo cuando veas u oigas lo que quieres.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>{taker} se llevó {card:yours}.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>Carta entregada</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>Tus cartas</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>Centro de la mesa</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>Cartas de {player}</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>¡Mezcla, mezcla, mezcla!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>Toca una de tus cartas.</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>Ven, yo te ayudo.</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>Te sale {card:obj}. ¿Tienes {card:otra/otro}?</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>Guarda esa carta con las tuyas.</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>¡Busca otras dos iguales!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>Te toca. ¡Busca dos iguales!</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>¡Ofrécele tus cartas a {taker}!</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>¡Prueba con esta!</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>¡{you}!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>¡Te llevas {maid:obj}!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>¡Dos {card:many}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>¡Es tu secreto!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>Aún no hay dos iguales.</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Te llevas {card:obj}. ¿Tienes {card:otra/otro} igual?</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Sacas {card:obj}. ¿Tienes una carta así?</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Encuentra dos más!</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Ahora, otras dos!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Prepara tus cartas para {taker}!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Acércale tus cartas a {taker}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Bien, dos {card:many}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>¡Sí, son dos {card:many}!</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Todavía no hay otra igual.</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Guarda la carta por ahora.</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>Te toca. ¡Junta un número con esa cantidad de cosas!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>¡Te toca, {player}!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>¡Otra vez te llevas {maid:obj}!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>¡Cuenta conmigo: {numbers}!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>Es {card:the}.</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>Elige una carta con estrella.</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>¿Cuáles son las dos cartas del {count}?</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>¿Puedes encontrar dos {card:many}?</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>Mira bien. ¿Hay otra igual?</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>No hay otra carta como {maid:the}.</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>No hay otra carta igual. Ponla en el lugar vacío.</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>Prueba con {place:la} carta.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Blanco sobre negro</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Amarillo sobre negro</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>Los colores del sistema</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>Sencillo, sin adornos</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Un patito se asoma por la tetera!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Cucú! ¡Un pajarito sale del reloj!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Tarro de galletas</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Un muñeco de jengibre salta del tarro!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Sartén</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Tostadora</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Un duendecito saluda desde el hongo!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Nube</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡De la nube sale un arcoíris!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡La flor se convierte en un ramo!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Regadera</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Pez</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡El pez se infla como un globo!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Castillo de arena</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡En el castillo de arena vive el rey tortuga!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Gaviota</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Ostra</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Dentro de la ostra brilla una perla!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Balón de playa</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Marcianito</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡Aparecen dos marcianitos bebés!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Platillo volador</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡El platillo volador levanta una vaca!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Roca lunar</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>¡La roca está llena de cristales brillantes!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Planeta</translation>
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
MB = megabytes
# nombre = {number:cardinal-masculine} nombre
# carta = {number:f} carta
# cartas = {number:f} cartas
# pareja = {number:f} pareja
# parejas = {number:f} parejas
# partida = {number:f} partida
# palabras = {number:cardinal-feminine} palabras
# segundo = {number:cardinal-masculine} segundo</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>Enter = Énter
Piper = Páiper
megabytes = megabaits
espeak-ng = espik, guion, ene ge
.onnx.json = punto o ene ene equis punto yeison
.onnx = punto o ene ene equis</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Elegir un archivo de voz</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>Carpeta {name}</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>Voz {name}</translation>
    </message>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>Esta es la carpeta {name}.</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>En la carpeta {name} no hay ningún archivo de voz.</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>Subir a {name}</translation>
    </message>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>Mostrar más</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>Mouse, dedo o teclado</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>Aún no sabe leer</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>Sin ver</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>Un botón grande</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>Con la mirada</translation>
    </message>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>¿Cómo juega todo el grupo?</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>¿Cómo juega esta persona?</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>¿Cómo juega {player}?</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>Juega en su propio teléfono o tableta</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>Reparto {deal}</translation>
    </message>
</context>
</TS>
