<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>তোমার হাতে {count:ti} তাস: {cards:the}।</numerusform>
            <numerusform>তোমার হাতে {count:ti} তাস: {cards:the}।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>তোমার নতুন তাস হলো {card:the}।</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>{player:of} হাতে এখন {card:got} আছে।</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>{player:of} হাতে {card:got} আর নেই।</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>তোমার হাতে {card:got} আছে।</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>খেলা শেষ।</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>সবাই শুরুর জোড়াগুলো নামাচ্ছে।</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>পরের পালা এখনই শুরু হবে।</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>এবার তোমার পালা, {giver:of} হাত থেকে একটা তাস টানো।</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>এবার {taker} তোমার হাত থেকে তাস টান{taker:be}।</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>এবার {taker} {giver:of} হাত থেকে তাস টান{taker:be}।</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>তোমার হাতে {count:ti} তাস।</numerusform>
            <numerusform>তোমার হাতে {count:ti} তাস।</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>তুমি বেঁচে গেছ।</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player:of} হাতে {count:ti} তাস।</numerusform>
            <numerusform>{player:of} হাতে {count:ti} তাস।</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} বেঁচে গে{player:che}।</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>এখনো কোনো জোড়া নামেনি।</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>তুমি নামিয়েছ {cards:pair}।</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>{player} নামিয়ে{player:che} {cards:pair}।</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>এবার {player:to} খেলতে দাও।</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>তোমার পালা না আসা পর্যন্ত তাস গোপন থাকবে।</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>এটা {player:of} গোপন কথা, তাই শুধু পর্দায় দেখানো হলো।</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>এটা {player:of} জন্য।</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>সবার সামনে তাসের নাম শুনতে চাইলে {key} চাপো।</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>এসো, আবার খেলি।</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>চালিয়ে যাওয়ার মতো কোনো খেলা সেভ করা নেই।</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>এখনো তাস বিলি হয়নি। আগে খেলা শুরু করো।</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>এটাই প্রথম বাক্য।</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>এটাই সবচেয়ে নতুন বাক্য।</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>তৈরি হলে Enter বা “চলুক” চাপো।</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>আবার খেলতে Enter চাপো।</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>নতুন তাসের নাম শুনতে {key} চাপো।</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>বাকিরা অন্য দিকে তাকাও।</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>এই কথা সবাই শুনতে পায়, তাই তোমার তাস গোপন থাকছে।</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>কেউ টানার আগে তোমার তাস নিজে থেকেই মিশে যায়।</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>খেলা থেমে আছে। Enter বা “চলুক” চাপো।</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>খেলা থেমে আছে। তোমার সুইচ চাপো।</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>বেঁচে গেলে তবেই সোজা খেলার শেষে যেতে পারবে।</translation>
    </message>
</context>
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>তোমার জোড়া: {cards:many}।</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>{player}: {cards:many}।</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>তোমার পালা। {giver:of} হাতে {count:ti}।</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>{taker:of} পালা। {giver:of} হাতে {count:ti}।</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>পেলে {card:got}।</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>{giver:of} থেকে {taker}।</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>{place:nth} তাস।</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>{partner:nth} তাসের সঙ্গে।</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>{card:pair}।</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>গরু | the: গরুর তাস | your: তোমার গরুর তাসটা | many: গরু | two: গরুর দুটো তাস | pair: গরুর জোড়া</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>সিংহ | the: একটা সিংহ | your: তোমার সিংহটা | many: সিংহ | two: দুটো সিংহ | pair: সিংহের জোড়া</translation>
    </message>
    <message>
        <source>pig | the: a pig | your: your pig | many: pigs</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>শূকরছানা | the: শূকরছানার তাস | your: তোমার শূকরছানার তাসটা | many: শূকরছানা | two: শূকরছানার দুটো তাস | pair: শূকরছানার জোড়া</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>পেঙ্গুইন | the: একটা পেঙ্গুইন | your: তোমার পেঙ্গুইনটা | many: পেঙ্গুইন | two: দুটো পেঙ্গুইন | pair: পেঙ্গুইনের জোড়া</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>কচ্ছপ | the: একটা কচ্ছপ | your: তোমার কচ্ছপটা | many: কচ্ছপ | two: দুটো কচ্ছপ | pair: কচ্ছপের জোড়া</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>জিরাফ | the: একটা জিরাফ | your: তোমার জিরাফটা | many: জিরাফ | two: দুটো জিরাফ | pair: জিরাফের জোড়া</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>মৌমাছি | the: একটা মৌমাছি | your: তোমার মৌমাছিটা | many: মৌমাছি | two: দুটো মৌমাছি | pair: মৌমাছির জোড়া</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ভেড়া | the: ভেড়ার তাস | your: তোমার ভেড়ার তাসটা | many: ভেড়া | two: ভেড়ার দুটো তাস | pair: ভেড়ার জোড়া</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>কুমির | the: একটা কুমির | your: তোমার কুমিরটা | many: কুমির | two: দুটো কুমির | pair: কুমিরের জোড়া</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ঘোড়া | the: একটা ঘোড়া | your: তোমার ঘোড়াটা | many: ঘোড়া | two: দুটো ঘোড়া | pair: ঘোড়ার জোড়া</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>তিমি | the: একটা তিমি | your: তোমার তিমিটা | many: তিমি | two: দুটো তিমি | pair: তিমির জোড়া</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>মুরগি | the: একটা মুরগি | your: তোমার মুরগিটা | many: মুরগি | two: দুটো মুরগি | pair: মুরগির জোড়া</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>শামুক | the: একটা শামুক | your: তোমার শামুকটা | many: শামুক | two: দুটো শামুক | pair: শামুকের জোড়া</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>কলা | the: কলার তাস | your: তোমার কলার তাসটা | many: কলা | two: কলার দুটো তাস | pair: কলার জোড়া</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>গাজর | the: গাজরের তাস | your: তোমার গাজরের তাসটা | many: গাজর | two: গাজরের দুটো তাস | pair: গাজরের জোড়া</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>স্ট্রবেরি | the: একটা স্ট্রবেরি | your: তোমার স্ট্রবেরিটা | many: স্ট্রবেরি | two: দুটো স্ট্রবেরি | pair: স্ট্রবেরির জোড়া</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>পনির | the: পনিরের তাস | your: তোমার পনিরের তাসটা | many: পনির | two: পনিরের দুটো তাস | pair: পনিরের জোড়া</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>আঙুর | the: আঙুরের তাস | your: তোমার আঙুরের তাসটা | many: আঙুর | two: আঙুরের দুটো তাস | pair: আঙুরের জোড়া</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>পিৎজা | the: একটা পিৎজা | your: তোমার পিৎজাটা | many: পিৎজা | two: দুটো পিৎজা | pair: পিৎজার জোড়া</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>ব্রকলি | the: একটা ব্রকলি | your: তোমার ব্রকলিটা | many: ব্রকলি | two: দুটো ব্রকলি | pair: ব্রকলির জোড়া</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>ডিম পোচ | the: ডিম পোচের তাস | your: তোমার ডিম পোচের তাসটা | many: ডিম পোচ | two: ডিম পোচের দুটো তাস | pair: ডিম পোচের জোড়া</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>আইসক্রিম | the: একটা আইসক্রিম | your: তোমার আইসক্রিমটা | many: আইসক্রিম | two: দুটো আইসক্রিম | pair: আইসক্রিমের জোড়া</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>পাউরুটি | the: একটা পাউরুটি | your: তোমার পাউরুটিটা | many: পাউরুটি | two: দুটো পাউরুটি | pair: পাউরুটির জোড়া</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>তরমুজ | the: তরমুজের তাস | your: তোমার তরমুজের তাসটা | many: তরমুজ | two: তরমুজের দুটো তাস | pair: তরমুজের জোড়া</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>ভুট্টা | the: একটা ভুট্টা | your: তোমার ভুট্টাটা | many: ভুট্টা | two: দুটো ভুট্টা | pair: ভুট্টার জোড়া</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>বিস্কুট | the: একটা বিস্কুট | your: তোমার বিস্কুটটা | many: বিস্কুট | two: দুটো বিস্কুট | pair: বিস্কুটের জোড়া</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>হাসিমুখ | the: হাসিমুখের তাস | your: তোমার হাতের হাসিমুখের তাসটা | many: হাসিমুখ | two: দুটো হাসিমুখ | pair: হাসিমুখের জোড়া</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>দুঃখী মুখ | the: দুঃখী মুখের তাস | your: তোমার হাতের দুঃখী মুখের তাসটা | many: দুঃখী মুখ | two: দুটো দুঃখী মুখ | pair: দুঃখী মুখের জোড়া</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>রাগী মুখ | the: রাগী মুখের তাস | your: তোমার হাতের রাগী মুখের তাসটা | many: রাগী মুখ | two: দুটো রাগী মুখ | pair: রাগী মুখের জোড়া</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>অবাক মুখ | the: অবাক মুখের তাস | your: তোমার হাতের অবাক মুখের তাসটা | many: অবাক মুখ | two: দুটো অবাক মুখ | pair: অবাক মুখের জোড়া</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>ঘুমঘুম মুখ | the: ঘুমঘুম মুখের তাস | your: তোমার হাতের ঘুমঘুম মুখের তাসটা | many: ঘুমঘুম মুখ | two: দুটো ঘুমঘুম মুখ | pair: ঘুমঘুম মুখের জোড়া</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>ভয় পাওয়া মুখ | the: ভয় পাওয়া মুখের তাস | your: তোমার হাতের ভয় পাওয়া মুখের তাসটা | many: ভয় পাওয়া মুখ | two: দুটো ভয় পাওয়া মুখ | pair: ভয় পাওয়া মুখের জোড়া</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>দুষ্টু মুখ | the: দুষ্টু মুখের তাস | your: তোমার হাতের দুষ্টু মুখের তাসটা | many: দুষ্টু মুখ | two: দুটো দুষ্টু মুখ | pair: দুষ্টু মুখের জোড়া</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>আদুরে মুখ | the: আদুরে মুখের তাস | your: তোমার হাতের আদুরে মুখের তাসটা | many: আদুরে মুখ | two: দুটো আদুরে মুখ | pair: আদুরে মুখের জোড়া</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>অসুস্থ মুখ | the: অসুস্থ মুখের তাস | your: তোমার হাতের অসুস্থ মুখের তাসটা | many: অসুস্থ মুখ | two: দুটো অসুস্থ মুখ | pair: অসুস্থ মুখের জোড়া</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>লাজুক মুখ | the: লাজুক মুখের তাস | your: তোমার হাতের লাজুক মুখের তাসটা | many: লাজুক মুখ | two: দুটো লাজুক মুখ | pair: লাজুক মুখের জোড়া</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>শান্ত মুখ | the: শান্ত মুখের তাস | your: তোমার হাতের শান্ত মুখের তাসটা | many: শান্ত মুখ | two: দুটো শান্ত মুখ | pair: শান্ত মুখের জোড়া</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>গর্বিত মুখ | the: গর্বিত মুখের তাস | your: তোমার হাতের গর্বিত মুখের তাসটা | many: গর্বিত মুখ | two: দুটো গর্বিত মুখ | pair: গর্বিত মুখের জোড়া</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>ভাবুক মুখ | the: ভাবুক মুখের তাস | your: তোমার হাতের ভাবুক মুখের তাসটা | many: ভাবুক মুখ | two: দুটো ভাবুক মুখ | pair: ভাবুক মুখের জোড়া</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>সংখ্যা {count} | the: {count} সংখ্যার তাস | your: তোমার {count} সংখ্যার তাস | many: {count} | two: {count} সংখ্যার দুটো তাস | pair: {count} সংখ্যার জোড়া</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>ইশকাপন</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>হরতন</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>রুইতন</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>চিড়িতন</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>{suit:of} দুই | the: {suit:of} দুই | your: তোমার {suit:of} দুই | many: দুই | two: দুটো দুই | pair: দুইয়ের জোড়া</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>{suit:of} তিন | the: {suit:of} তিন | your: তোমার {suit:of} তিন | many: তিন | two: দুটো তিন | pair: তিনের জোড়া</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>{suit:of} চার | the: {suit:of} চার | your: তোমার {suit:of} চার | many: চার | two: দুটো চার | pair: চারের জোড়া</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>{suit:of} পাঁচ | the: {suit:of} পাঁচ | your: তোমার {suit:of} পাঁচ | many: পাঁচ | two: দুটো পাঁচ | pair: পাঁচের জোড়া</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>{suit:of} ছয় | the: {suit:of} ছয় | your: তোমার {suit:of} ছয় | many: ছয় | two: দুটো ছয় | pair: ছয়ের জোড়া</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>{suit:of} সাত | the: {suit:of} সাত | your: তোমার {suit:of} সাত | many: সাত | two: দুটো সাত | pair: সাতের জোড়া</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>{suit:of} আট | the: {suit:of} আট | your: তোমার {suit:of} আট | many: আট | two: দুটো আট | pair: আটের জোড়া</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>{suit:of} নহলা | the: {suit:of} নহলা | your: তোমার {suit:of} নহলা | many: নহলা | two: দুটো নহলা | pair: নহলার জোড়া</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>{suit:of} দশ | the: {suit:of} দশ | your: তোমার {suit:of} দশ | many: দশ | two: দুটো দশ | pair: দশের জোড়া</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>{suit:of} গোলাম | the: {suit:of} গোলাম | your: তোমার {suit:of} গোলাম | many: গোলাম | two: দুটো গোলাম | pair: গোলামের জোড়া</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>{suit:of} রানি | the: {suit:of} রানি | your: তোমার {suit:of} রানি | many: রানি | two: দুটো রানি | pair: রানির জোড়া</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>{suit:of} রাজা | the: {suit:of} রাজা | your: তোমার {suit:of} রাজা | many: রাজা | two: দুটো রাজা | pair: রাজার জোড়া</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>{suit:of} টেক্কা | the: {suit:of} টেক্কা | your: তোমার {suit:of} টেক্কা | many: টেক্কা | two: দুটো টেক্কা | pair: টেক্কার জোড়া</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>আপেল | the: একটা আপেল | your: তোমার আপেলটা | many: আপেল | two: দুটো আপেল | pair: আপেলের জোড়া</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>হাঁস | the: একটা হাঁস | your: তোমার হাঁসটা | many: হাঁস | two: দুটো হাঁস | pair: হাঁসের জোড়া</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>বাড়ি | the: একটা বাড়ি | your: তোমার বাড়ির তাসটা | many: বাড়ি | two: দুটো বাড়ি | pair: বাড়ির জোড়া</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>মাছ | the: একটা মাছ | your: তোমার মাছটা | many: মাছ | two: দুটো মাছ | pair: মাছের জোড়া</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>গাছ | the: একটা গাছ | your: তোমার গাছটা | many: গাছ | two: দুটো গাছ | pair: গাছের জোড়া</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>মোটরগাড়ি | the: একটা মোটরগাড়ি | your: তোমার মোটরগাড়িটা | many: মোটরগাড়ি | two: দুটো মোটরগাড়ি | pair: মোটরগাড়ির জোড়া</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>চাঁদ | the: একটা চাঁদ | your: তোমার চাঁদটা | many: চাঁদ | two: দুটো চাঁদ | pair: চাঁদের জোড়া</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>প্রজাপতি | the: একটা প্রজাপতি | your: তোমার প্রজাপতিটা | many: প্রজাপতি | two: দুটো প্রজাপতি | pair: প্রজাপতির জোড়া</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>নৌকা | the: একটা নৌকা | your: তোমার নৌকাটা | many: নৌকা | two: দুটো নৌকা | pair: নৌকার জোড়া</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>ফুল | the: একটা ফুল | your: তোমার ফুলের তাসটা | many: ফুল | two: দুটো ফুল | pair: ফুলের জোড়া</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>ছাতা | the: একটা ছাতা | your: তোমার ছাতাটা | many: ছাতা | two: দুটো ছাতা | pair: ছাতার জোড়া</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>রঙিন বল | the: একটা রঙিন বল | your: তোমার রঙিন বলটা | many: রঙিন বল | two: দুটো রঙিন বল | pair: রঙিন বলের জোড়া</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>সূর্য | the: একটা সূর্য | your: তোমার সূর্যটা | many: সূর্য | two: দুটো সূর্য | pair: সূর্যের জোড়া</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>জোকার | the: জোকার | your: তোমার জোকার</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>ম্যাডাম বরফি | the: ম্যাডাম বরফি | your: ম্যাডাম বরফির তাস | got: ম্যাডাম বরফির তাস | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>মিস্টার বাতাসা | the: মিস্টার বাতাসা | your: মিস্টার বাতাসার তাস | got: মিস্টার বাতাসার তাস | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>সন্দেশ রাজা | the: সন্দেশ রাজা | your: সন্দেশ রাজার তাস | got: সন্দেশ রাজার তাস | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>ই হ র চ</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>{name} | the: {name:of} তাস | your: তোমার হাতের “{name}” তাসটা | many: {name:of} তাস | two: {name:of} দুটো তাস | pair: {name:of} তাসের জোড়া</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>{sticker} আঁকা ছবি | the: {sticker} আঁকা ছবি | your: তোমার {sticker} আঁকা ছবিটা | many: {sticker} আঁকা ছবি | two: {sticker} আঁকা দুটো ছবি | pair: {sticker} আঁকা ছবির জোড়া</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>চমকের ছবি | the: চমকের ছবি | your: চমকের ছবিটা | many: চমকের ছবি | two: দুটো চমকের ছবি | pair: চমকের ছবির জোড়া</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>খালি জায়গা, জোড়া না মিললে, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>গোপন, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>তাস, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>{card:pair}, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, {maid:the}, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, হয়তো {maid:the}, {count}টির মধ্যে {place}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>বেজোড়</translation>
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
        <translation>ঝুমকি | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>বাবলু | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>মিনি | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>বাঘা | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>তুলতুল | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>হুতুম | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>শাপলা | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>টাপুর | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>হি হি! লেজে সুড়সুড়ি লাগছে!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>আমার মাথায় একটা ফন্দি এসেছে!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>ঠক ঠক! আমি এসেছি!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>এই লুকালাম, এই বেরোলাম!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>হি হি! মজা করতে কী যে মজা!</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>পা টিপে টিপে হাঁটছি। শুনতে পাচ্ছ?</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>হো হো! মধু খাওয়ার সময় হলো?</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>খিদেয় আমার পেট চোঁ চোঁ করছে!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>ভালুকের আদর কে নেবে?</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>হাই উঠছে! একটু ঘুমিয়ে নিই।</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>এই রে, থাবা যে চটচট করছে!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>আহা, পিঠার গন্ধ পাচ্ছি!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>মিউ! খেলতে আমার খুব ভালো লাগে।</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>মিউ মিউ। কী আরাম!</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>আমার গোঁফটা সুন্দর না?</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>এইমাত্র থাবা ধুয়ে এলাম।</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>ওটা কি উলের গোলা?</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>এখানে কী মিষ্টি রোদ!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>ঘেউ! তুমি আমার সবচেয়ে ভালো বন্ধু।</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>আমার লেজ নাড়া থামছেই না!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>কেউ কি বল খেলতে ডাকল?</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>শুঁকে দেখি তো! জোড়ার গন্ধ পাচ্ছি!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>হাড়টা যে কোথায় লুকিয়ে রাখলাম?</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>আজকের দিনটা কী দারুণ!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>তিড়িং বিড়িং! দেখো আমার লম্বা কান!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>কচমচ! গাজর খেতে কী মজা!</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>তুমি নাক নাচাতে পারো?</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>আমি চুপ করে বসতেই পারি না!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>চলো, লাফিয়ে লাফিয়ে পাল্লা দিই!</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>আমার লেজটা তুলোর মতো নরম!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>হুম হুম! তোমাকে দেখতে পাচ্ছি!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>দাঁড়াও, একটু ভেবে দেখি।</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>এটা নিয়ে একটা বই পড়েছি।</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>আমি সারা রাত জেগে ছিলাম!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>তারা গুনতে আমার ভালো লাগে।</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>দেখো, কেমন ঘাড় ঘোরাতে পারি!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>প্যাঁ পোঁ! এটা আমার শুঁড়ের বাঁশি!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>ধুপ ধাপ! এই যে আমি আসছি!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>বন্ধুকে আমি কখনো ভুলি না।</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>আমার কান নড়ে পত পত!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>কে ভিজতে চাও? ঝপাস!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>হ্যাঁ, হ্যাঁ, হ্যাঁচ্চো! কী জোর হাঁচি!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>ঘ্যাঙর ঘ্যাং! আমি কত উঁচুতে লাফাই!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>ছপ ছপ! ডোবায় লাফাতে কী মজা!</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>লা লা লা! আমার সঙ্গে গাও!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>ওটা কি মাছি? আহা, কী স্বাদ!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>আয় বৃষ্টি ঝেঁপে!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>আমার পা ভিজে চুপচুপে!</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>টুকি!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>টা টা!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>গতবার {maid:উনি/উনি/ওটা} আমার কাছে {maid:এসেছিলেন/এসেছিলেন/এসেছিল}!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>গতবার {maid:the} আমার কাছে {maid:ছিলেন/ছিলেন/ছিল}!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>গতবার আমার ঘরে অতিথি এসেছিল!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>একটা তাস টানো!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>একটা তাস নাও!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>একটা বেছে নাও!</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>একটা তাস টানো, {you}!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>একটা তাস নাও, {you}!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>একটা বেছে নাও, {you}!</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>{giver:of} একটা তাস টানো।</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{giver:of} হাত থেকে একটা তাস নাও।</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{giver:of} একটা তাস বেছে নাও।</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>এই তো {player}!</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>সিস্টেম লাইব্রেরি {library} নেই। Debian বা Ubuntu হলে চালান: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>উইন্ডো খোলার মতো ডিসপ্লে নেই। ডেস্কটপ থেকে খেলা চালু করুন, অথবা DISPLAY সেট করুন।</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>উইন্ডো: ডিসপ্লে আর তার লাইব্রেরি আছে।</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>শব্দ: পাওয়া যায়নি। স্পিকার বা হেডফোন লাগান, আর কম্পিউটারের শব্দের সেটিংস দেখুন।</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>শব্দ: কণ্ঠ সাড়া দিচ্ছে না। এমন চলতে থাকলে খেলাটি আবার ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>শব্দ: এখনো পরীক্ষা চলছে।</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>শব্দ: ঠিক আছে।</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>{language} ভাষার কণ্ঠ: {count}।</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>{language} ভাষার কণ্ঠ: নেই। espeak-ng ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>{language} ভাষার কণ্ঠ: নেই। কম্পিউটারের স্পিচ সেটিংসে একটি যোগ করুন।</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>স্ক্রিন রিডার: চালু আছে। এটা ভুল হলে F2 চাপুন।</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>স্ক্রিন রিডার: চালু নেই। আপনি ব্যবহার করে থাকলে F2 চাপুন।</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>ফন্ট: {languages} ভাষার জন্য ফন্ট ইনস্টল করুন, যেমন কোনো Noto ফন্ট।</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>ফন্ট: সব ভাষাই দেখানো যায়।</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>সেভ: ঠিক আছে, এই ফোল্ডারে: {folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>সেভ: কিছু লেখা যাচ্ছে না। ডিস্কে জায়গা করুন, অথবা এখানে লেখার অনুমতি দিন: {folder}</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>তাড়া নেই। তৈরি হলে যেকোনো একটা তাস টানো।</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>তিরের বোতাম চাপলে তাসের নাম শুনবে। জোড়ার দুটোতেই Enter চাপো।</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>তিরের বোতাম দিয়ে তাসটা, নয়তো খালি জায়গাটা খোঁজো। তারপর Enter চাপো।</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>Enter চাপো।</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>{giver} ফিক করে হাস{giver:l}!</translation>
    </message>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>চলো, শিখে নিই! এক রকম দুটো তাসে হয় এক জোড়া।</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>সব তাস নামিয়ে ফেললেই তুমি বেঁচে যাবে।</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>দুটোই ছুঁয়ে দাও, অথবা তিরের বোতাম আর Enter চাপো।</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>দুটোই ছুঁয়ে দাও।</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>একই রকম তাসটা ছুঁয়ে দাও।</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>না থাকলে এটা খালি জায়গায় রাখো।</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>তোমার পালা। {giver} তাস মেলে ধরে{giver:che}। যেকোনো একটা ছুঁয়ে দাও, অথবা Enter চাপো।</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>তোমার পালা। {giver} তাস মেলে ধরে{giver:che}। যেকোনো একটা ছুঁয়ে দাও।</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>বাহ, দারুণ! এবার অন্যদের পালা।</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>এবার দেখো তো, {maid:ওঁকে/ওঁকে/ওটা} কোনো বন্ধুর কাছে পাঠাতে পারো কি না!</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>প্রথম পাতা</translation>
    </message>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>নতুন খেলা</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>সূত্র আর প্রশ্ন</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>শব্দ বন্ধ</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>ফোন</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>একই তাসে আবার</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>নম্বর দিয়ে বিলি</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>মেনু</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>খেলা বন্ধ</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>এই তাসটা নেব</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>টেনে দাও</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>তাস মেশাও</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>বিরতি</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>চলুক</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>সোজা শেষে</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>সূত্র</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>আমার তাস বলো</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>কার পালা?</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>সবার তাস গোনো</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>খেলনা নিয়ে খেলো</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>জোড়াগুলো বলো</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>আবার বলো</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>আগের বাক্য</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>পরের বাক্য</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>যা যা হলো</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>আরও বড়</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>আরও ছোট</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>তাড়াতাড়ি বলো</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>ধীরে বলো</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>পুরো পর্দা</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>স্বাভাবিক কণ্ঠ যোগ করুন</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>কে বলবে, বদলাও</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>বড়দের</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>খেলার নিয়ম</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>শিখিয়ে দাও</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>কম্পিউটার পরীক্ষা</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>কিবোর্ড</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>পরিবার</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>সেটিংস</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck শুধু --variant pictures-এর সঙ্গে চলে</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--resume আগের খেলা চালিয়ে যায়, তাই একই সঙ্গে নতুন বিলি হয় না</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>আলাদা আলাদা নামে --person সর্বোচ্চ {most} বার দিন</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--people ধরা হয় --players-এর মধ্যেই: 1 থেকে {most} দিন</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>এই সেটে তাস কম: --ranks বাড়ান, অথবা --players 2 থেকে {most} দিন</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>{value} চলবে না; NAME:LANG:WAY লিখুন, যাতে থাকবে সর্বোচ্চ {most} অক্ষরের নাম, ভাষা ({languages}) আর খেলার উপায় ({ways})</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>{value} চলবে না; বাড়ির নেটওয়ার্কের HOST:PORT দিন, যেমন {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>“ম্যাডাম বরফি” খেলুন। ফ্ল্যাগ শুধু একবারের জন্য, এতে সেভ করা সেটিং বদলায় না।</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>{least} থেকে {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>{value} চলবে না; দিন: {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>এই নম্বরের বিলি খেলুন</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>খেলোয়াড়দের কতজন মানুষ</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>একজনকে খেলায় বসান, তাঁর ভাষা আর খেলার উপায়সহ</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>যে ঠিকানায় ফোন যুক্ত হবে; পোর্ট 0 দিলে নিজেই বেছে নেয়</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>সেভ করা খেলা চালিয়ে যান</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>কতজন খেলবে</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>খেলার ধরন</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>তাসের সেট (pictures, animals, food, feelings, counting), ছবির ফোল্ডার বা সেটের ফাইল দিয়ে খেলুন</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ছাপার জন্য সেটটি ফাইলে লিখে বেরিয়ে যান</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>কোন কাগজে ছাপা হবে</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ছাপা তাস</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>কতটা কালি লাগবে</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>সেটে কত রকম তাস বা ছবি থাকবে</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>কোন দিক থেকে তাস টানা হবে</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>পশুপাখিরা কীভাবে তাস মেলে ধরবে</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ভাষা</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>রং</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>তাস আর লেখার মাপ</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>কে কথা বলবে</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>এক চালের কত পরে আরেক চাল হবে</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>প্রতিটি বাক্য এই ফাইলে যোগ করুন</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>খেলার ফাইল এই ফোল্ডারে রাখুন</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>এই কম্পিউটারে কী কী চলে, দেখুন</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>{value} কোনো সেট বা ফোল্ডার নয়; একটি ফোল্ডার দিন, অথবা {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>না, ফিরে যাই</translation>
    </message>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>আগের খেলাটা শেষ হয়নি। নতুন খেলা শুরু করবে?</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>আগেরটা শেষ করি</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>হ্যাঁ, সরান</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>কিছু বদল সেভ হয়নি। বন্ধ করলে সেগুলো হারিয়ে যাবে। বন্ধ করবেন?</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>হ্যাঁ, বন্ধ করুন</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>আপনি কি স্ক্রিন রিডার ব্যবহার করেন?</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>না করলে Enter চাপুন। করলে আগে Tab, তারপর Enter চাপুন।</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>না, খেলাই কথা বলুক</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>হ্যাঁ, আমার স্ক্রিন রিডার বলুক</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>এটি দৃষ্টিহীন মানুষদের জন্য একটি প্রোগ্রাম, যেমন NVDA বা JAWS।</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>ডি-প্যাড বা বাঁ স্টিক</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>বাঁ স্টিক</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>ডান স্টিক</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>বাঁ ট্রিগার</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>ডান ট্রিগার</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>বাঁ শোল্ডার বোতাম</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>ডান শোল্ডার বোতাম</translation>
    </message>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>বোতাম {name}</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>প্যাডল {number}</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>আমি {player}। আমার তাস দেখাও</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>পরের খেলোয়াড়</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>মোছো</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>বিলির নম্বর</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>এই বিলি খেলি</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>এটা বিলির নম্বর নয়। 1 থেকে {most} পর্যন্ত একটা পূর্ণসংখ্যা লেখো।</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>একই নম্বরে সব সময় একই তাস বিলি হয়।</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>পশুপাখি</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>খাবার</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>মনের ভাব</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>গোনাগুনি</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>চেনা জিনিস</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>আমাদের ছবি</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>তুমি টানলে {card:got}। মিলে গেল! তুমি {card:pair} নামালে।</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি পেলে {card:got}, আর মিলেও গেল! {card:pair} নামিয়ে দিলে।</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তোমার হাতে এল {card:got}, আর হয়ে গেল {card:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>তুমি টানলে {card:got}। এবার জোড়া হলো না।</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি পেলে {card:got}। মিলল না।</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি {card:got} টেনে হাতে রেখে দিলে।</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>{taker} {card:your} নি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {card:your} টান{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {card:your} পে{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} {card:your} নিয়ে {card:pair} নামা{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {card:your} টান{taker:l}, আর হয়ে গেল {card:pair}।</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {card:your} পেয়ে {card:pair} নামিয়ে দি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} {giver:of} একটা তাস নিয়ে {card:pair} নামা{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} একটা তাস টান{taker:l}, আর হয়ে গেল {card:pair}।</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{giver:of} একটা তাস পেয়ে {taker} {card:pair} নামিয়ে দি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>{taker} {giver:of} কাছ থেকে একটা তাস নি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} একটা তাস টান{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{giver:of} হাত থেকে {taker} একটা তাস পে{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>{taker} {giver:of} {place:nth} তাসটা নি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} {place:nth} তাসটা টান{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} {place:nth} তাসটা বেছে নি{taker:l}।</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>সেটা {taker:of} {partner:nth} তাসের সঙ্গে নেমে গেল: {card:pair}।</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>সেটা {taker:of} {partner:nth} তাসের সঙ্গে মিলল, তাই {card:pair} নামল।</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker:of} {partner:nth} তাসের সঙ্গে মিলে হলো {card:pair}।</translation>
    </message>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>তুমি {place:nth} তাসটা বাছলে।</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>আরে! তোমার হাতে {maid:the} হাজির!</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>আবার খেলি</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>বেলুন ধরে চলো আকাশে উড়ে যাই!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>দেখো, কত বড় একটা কেক!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>হুশ, চলো তারার দেশে!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>দেখো, রংধনু আর তুলোর মতো মেঘ!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>কী মজা, শোভাযাত্রা আসছে!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>এবার চা আর বিস্কুট খাওয়ার সময়!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>বাজনা বাজুক, এবার নাচ হবে!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>দেখো, কত বড় একটা উপহার!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>বেলুন ফোলাও</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>মোমবাতিতে ফুঁ দাও</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>রকেট ওড়াও</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>রংধনু রং করো</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>রেলগাড়ি চালাও</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>চা ঢালো</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>বাজনা বাজাও</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>উপহার খোলো</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>বাহ! আরেকবার!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>আরে! দেখো কী বেরোল: {toy}!</translation>
    </message>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>সবার তাস দেখাও</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>তুমি যা পেয়েছিলে</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>{player} যা পেয়েছি{player:l}</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>খেলা শেষ</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>শুরুর জোড়া</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>তুমি তেরোটি তাস পেলে। জোড়াগুলো খুঁজে বের করতে পারবে?</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>তোমার তিনটি নহলা ছিল। দুটোয় এক জোড়া হলো, আর একটা হাতে রইল।</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>জোড়া হলো</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>{rose} তোমার বাঁ দিকে বসে ছয়টি তাস মেলে ধরেছে। তুমি তৃতীয়টা টানলে।</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>তোমার পাঁচটি তাস ছিল, এখন আছে চারটি। যত জোড়া নামাবে, তত তাড়াতাড়ি বেঁচে যাবে।</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>জোড়া হলো না</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>তুমি {rose:of} একটা তাস টানলে। তারপর ডান দিক থেকে {june} তোমার একটা তাস টানল।</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{june} জোড়া মেলাতে পারল না, তাই রানিটা {june:of} হাতেই রইল। দুটো রানি নেমে গিয়ে থাকলে তৃতীয়টাই হতো {maid:the}।</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>পালা বাদ</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>{rose:of} তাস শেষ, সে বেঁচে গেছে। তাই তুমি {walt:of} হাত থেকে টানবে।</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>সবাই {rose:to} বাদ দিয়ে খেলল, আর আবার তোমার পালা এল।</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>শেষ দুজন</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>শুধু তোমার আর {walt:of} হাতে তাস আছে, আর এবার তোমার পালা।</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{walt:of} পালা আগে এলে {walt} হয়তো তোমার রানির তাসটাই টানত।</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>পরে</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>আগে</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>বন্ধ করো</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>নতুন খেলোয়াড়</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>হয়ে গেছে</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>কম্পিউটারের খেলোয়াড়</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>সবার জন্য একটাই হেডফোন</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>নিজের তাস শুনতে পালা করে হেডফোন পরুন।</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>সবার তাস দেখান</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>শেখার জন্য সবাই সব তাস দেখতে পায়।</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>মেয়ে</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>ছেলে</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>কোনোটাই নয়</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>খেলার যে ভাষা</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>ছেলে না মেয়ে</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>অনেক ভাষায় এর ওপর শব্দ বদলায়।</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>পশুপাখি</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>নামটা বেশি লম্বা। সর্বোচ্চ {most}টি অক্ষর দিন।</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>এই নামে আরেকজন আছে। অন্য নাম দিন।</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>শিয়াল</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>ভালুক</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>বিড়াল</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>কুকুরছানা</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>খরগোশ</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>পেঁচা</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>হাতি</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>ব্যাঙ</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>সরান</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>নাম</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>নামের উচ্চারণ</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>{player} নামটা যেভাবে বলা হয় সেভাবে লিখুন, যেমন “লক্ষ্মী” হলে “লোক্খি”। এটা শুধু কণ্ঠের কাজে লাগে।</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>নামটা যেমন শোনায়</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>চালু</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>বোতাম</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>বাছা হয়েছে</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>বাছা হয়নি</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>খালি</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>লেখার ঘর</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>স্লাইডার</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>রানির খেলা</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>একটা রানি সরিয়ে রাখা হয়, তাই শেষে একটা রানি বাকি থাকে।</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>ছবির খেলা</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>ছবি মেলাও। ম্যাডাম বরফির নিজের একটা তাস আছে।</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>রং মিলিয়ে জোড়া</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>জোড়ার রংও মিলতে হবে। ইশকাপনের রানি বাকি থাকে।</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>জোকার</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>সব রানি থাকে, আর একটা জোকার হয় বেজোড় তাস।</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>মিস্টার বাতাসা</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>গোলাম শুধু ইশকাপনেরটাই থাকে, তাই তার জোড়া হয় না।</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>সন্দেশ রাজা</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>রাজা শুধু ইশকাপনেরটাই থাকে, তাই তার জোড়া হয় না।</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>লুকানো তাস</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>একটা তাস লুকানো থাকে, তাই কেউ জানে না কোনটা বাকি থাকবে।</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>সহজ</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>পশুপাখিরা তাস মেশায় না, তাই ম্যাডাম বরফিকে চোখে চোখে রাখা যায়।</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>মাঝারি</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>পশুপাখিরা প্রতিবার তাস মেশায়।</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>কঠিন</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>তুমি যেখান থেকে বেশি টানো, পশুপাখিরা ম্যাডাম বরফিকে সেখানেই রাখে।</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>বাঁ দিক থেকে টানা</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>তারপর ডান দিকের খেলোয়াড় তোমার তাস টানে।</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>ডান দিক থেকে টানা</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>তারপর তুমি বাঁ দিকের খেলোয়াড়ের সামনে তাস মেলে ধরো।</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>পশুপাখিরা কতটা চালাক</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>কার তাস টানা হবে</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>প্রতিবার টানার পর নিজের হাতে নিজেই জোড়া খুঁজতে হয়।</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>হাসিতে ম্যাডাম বরফি ধরা পড়েন</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>তাঁর তাসের দিকে দেখালে পশুপাখিরা হেসে ফেলতে পারে।</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>খেলার ধরন</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>নিজের জোড়া নিজে খোঁজা</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>তাসের নাম আরেক ভাষায়</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>যে ভাষা শিখছেন, তাতে প্রতিটি তাসের নাম আবার বলা হয়।</translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>শুধু ছোটদের খেলায়</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>সব খেলায়</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>কখনো না</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>%n রকম তাস</numerusform>
            <numerusform>%n রকম তাস</numerusform>
        </translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>সেটে কত তাস</translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>গতবার ম্যাডাম বরফি তোমার কাছে ছিলেন।</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>গতবার ম্যাডাম বরফি {player:of} কাছে ছিলেন।</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>যে হারবে, সে পরের বার বিলি করবে</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>শেষে ম্যাডাম বরফি যার, জিত তার</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>বাকিরাও বেঁচে যায়, তাই কেউ হারে না।</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>তাসের ছবি</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>বড়দের জন্য</translation>
    </message>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>{count} গুণ {other} কত?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>লক খুলুন</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>পরপর দুটো উত্তরই লিখুন।</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>খেলে খুব মজা হলো! এবার আমরা সবাই জিরিয়ে নিই। টা টা!</translation>
    </message>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>এটাই আজ আমাদের শেষ খেলা। মজা করে খেলো!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>টা টা</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>(no rules for forms)</source>
        <extracomment>Copy this as it is, or write rules that give a typed name its endings, one to a line: &quot;from: {word}den after e i | {word}dan after a o u&quot;. The translator&apos;s guide explains them.</extracomment>
        <translation>consonants = ক খ গ ঘ ঙ চ ছ জ ঝ ঞ ট ঠ ড ঢ ণ ত থ দ ধ ন প ফ ব ভ ম য র ল শ ষ স হ
vowels = অ আ ই ঈ উ ঊ ঋ এ ঐ ও ঔ
open = া ি ী ু ূ ৃ ে ো ্য ্র ন্ত ন্দ প্ত র্ক র্থ শুভ প্রিয়
elders = দাদা দাদি দাদী দাদু নানা নানি নানী নানু দিদা দিদুন দিদিমা দাদিমা নানিমা ঠাকুমা ঠাকুরমা ঠাকুরদা ঠাম্মি বাবা আব্বা আব্বু আম্মা ঠাম্মা আম্মু মামা মামি মাসি পিসি খালা খালু ফুফু ফুপু কাকা কাকু কাকি চাচা চাচি জেঠু স্যার
of: {word}{word:stem:stem:ma} after মা | {word}য়ের after ই উ ও ৈ ৌ | {word}র after open | {word:stem}তের after ৎ | {word}ের after consonants | {word}-র after a e i o u y | {word}-এর
ma: র before consonants vowels | য়ের
to: {word}-কে after a b c d e f g h i j k l m n o p q r s t u v w x y z | {word}কে
l: লেন after elders | {word:stem:stem:mal} after মা | ল
mal: ল before consonants vowels | লেন
che: {word:l:ch}
ch: ছেন after ন | ছে
be: {word:l:b}
b: বেন after ন | বে
ti: {word}টি
got: {word:the}</translation>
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
        <translation>{most} আর {last}</translation>
    </message>
    <message>
        <source>(the usual middle of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write the middle of a list, with the fields {most} and {last}: &quot;{most}, {last}&quot;.</extracomment>
        <translation>{most}, {last}</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list of choices: &quot;Rose, Walt or June&quot;.</extracomment>
        <translation>{most} বা {last}</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>সোনার মুকুট!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>জন্মদিনের টুপি!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>জলদস্যুর টুপি!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>ফুলের মুকুট!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>জাদুকরের টুপি!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>রাঁধুনির টুপি!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>কাউবয়ের টুপি!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>পাখা লাগানো টুপি!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>টুপি নেই!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>তিন রানির একটা তোমার হাতে, আর তিনটির যেকোনোটাই {maid:the} হতে পারে।</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>তিনটি রানি বাকি, আর তাদের যেকোনোটাই {maid:the} হতে পারে।</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>তাস দেখে বোঝা যায়: {players:of} হাতে একটা রানি আছে।</numerusform>
            <numerusform>তাস দেখে বোঝা যায়: {players:of} হাতে একটা করে রানি আছে।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>তাস দেখে বোঝা যায়: {players:of} হাতে কোনো রানি নেই।</numerusform>
            <numerusform>তাস দেখে বোঝা যায়: {players:of} হাতে কোনো রানি নেই।</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>{maid:the} কার কাছে, তা এখনো জানি না।</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>জোড়া দেখে বোঝা যায়: {maid:the} হয় তোমার কাছে, নয়তো {players:of} কাছে।</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>{maid:the} তোমার কাছে নেই, তাই নিশ্চয়ই {players:of} কাছে {maid:আছেন/আছেন/আছে}।</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>{maid:the} তোমার কাছ থেকে {players:of} কাছে {maid:গিয়েছিলেন/গিয়েছিলেন/গিয়েছিল}, এখনো সেখানেই {maid:আছেন/আছেন/আছে}।</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>আমরা তো নজর রেখেছি। {maid:the} এখন {players:of} কাছে {maid:আছেন/আছেন/আছে}।</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>জোড়া দেখে বোঝা যায়: {maid:the} {maid:আছেন/আছেন/আছে} {players:of} কাছে।</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>জোড়া দেখে বোঝা যায়: তোমারই একটা তাস হলো {maid:the}।</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>{maid:the} তো তোমার কাছেই।</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>{maid:the} তো তোমার কাছেই: ওই যে {card:your}।</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>আরেকটা রানি টানতে পারলে তোমারটাও নামিয়ে দিতে পারবে।</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>{giver:of} যেকোনো তাস টানতে পারো।</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>{places:nth} তাসটা টেনো না।</numerusform>
            <numerusform>{places:nth} তাস টেনো না।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>{places:nth} তাসটা টানলে ভালো হয়।</numerusform>
            <numerusform>{places:nth} তাসের যেকোনোটা টানলে ভালো হয়।</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>সাবধান: তুমি যেখান থেকে বেশি টানো, {giver} {maid:ওঁকে/ওঁকে/ওটা} সেখানেই রাখতে ভালোবাসে।</translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>হাসিটা কিন্তু চালাকিও হতে পারে।</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>একটা একটা করে তাসের দিকে দেখাও। যেটায় {giver} হাসবে, সেটা নিয়ো না।</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>যেকোনো তাস টানো। সবই ভাগ্য!</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>একসঙ্গে {most} জনের বেশি খেলা যায় না। আগে একজনকে বিশ্রাম দাও।</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>কে কে খেলবে?</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>একটা খেলা বেছে নাও।</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>এটা তাসের খেলা, নাম “ম্যাডাম বরফি”।</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>Tab চাপলে এগোবে, Enter চাপলে বাছা হবে।</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>যোগ করো</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>অন্য জায়গায় যেতে চাপো।</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>{player} খেল{player:che}!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} এখন খেল{player:che} না।</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>বড় বড় তাসের খেলা, যা প্রতিটি চাল বলে শোনায়।</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>খেলাটি খোলা আছে। বন্ধ করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>এই খেলার জন্য 64-বিট Windows 10 বা আরও নতুন সংস্করণ লাগবে।</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>কমা</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>ফুলস্টপ</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>প্লাস</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>মাইনাস</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>বাঁয়ে যাও</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>ডানে যাও</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>কিবোর্ডের বোতাম বদলান</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>আগের মতো সব বোতাম</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>এই কাজের জন্য যে বোতাম চান, সেটি চাপুন।</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>ওই বোতামটি খেলার কাজে লাগে। অন্যটি চাপুন, অথবা Escape।</translation>
    </message>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>তির, Home, End বা কোনো অঙ্ক: এক তাস থেকে আরেক তাসে যাওয়া</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Enter বা Space: এই তাস নেওয়া, বা খেলা এগোনো</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Tab: নিজের তাস, বোতাম আর খেলোয়াড়দের কাছে যাওয়া</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Escape: কথা থামিয়ে বিরতি, বা ফিরে যাওয়া</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>শুধু Ctrl: যে কথা চলছে তা বাদ দেওয়া</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>{key}: {command}</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>বাংলা</translation>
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
        <translation>তুমি তাস বিলি করলে।</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি সবাইকে তাস দিলে।</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি তাস মিশিয়ে বিলি করলে।</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>তুমি খুঁজে পেলে {cards:pair}!</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি মেলালে {cards:pair}!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি নামালে {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>{player} খুঁজে পে{player:l} {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} মেলা{player:l} {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} নামা{player:l} {cards:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>তুমি নিলে {card:got}।</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি পেলে {card:got}।</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি টানলে {card:got}।</translation>
    </message>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>{taker} {giver:of} তাস টান{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} তাস নি{taker:l}।</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} {giver:of} তাস পে{taker:l}।</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>{player} খুঁজে পে{player:l} {card:two}!</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} মেলা{player:l} {card:two}!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} পে{player:l} {card:two}!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>{player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এবার {player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>দেখো, {player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>আর তাস নেই। তুমি বেঁচে গেলে! কী মজা!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>সব তাস শেষ! তুমি বেঁচে গেলে! হুররে!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি পেরেছ! তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>তোমার পালা।</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>{taker:of} পালা।</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>{player}, {taker:to} তাস বাছতে সাহায্য করো!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>এবার তোমার উৎসব! তুমি তৈরি?</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>{maid:the} তোমার কাছে বেড়াতে {maid:এলেন/এলেন/এল}!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>{maid:the} {player:of} কাছে বেড়াতে {maid:এলেন/এলেন/এল}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{maid:the} {maid:রইলেন/রইলেন/রইল} {player:of} কাছে।</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>তোমরা সবাই আজকের তারকা!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>{players} আজকের তারকা!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>তুমিই আজকের তারকা!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>{player} আজকের তারকা!</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>Looking for natural voices on the internet.</source>
        <extracomment>While the list of voices comes from the internet.</extracomment>
        <translation>ইন্টারনেটে স্বাভাবিক কণ্ঠ খোঁজা হচ্ছে।</translation>
    </message>
    <message>
        <source>A natural voice is easier to follow. Choose one to download.</source>
        <extracomment>Above the list of voices.</extracomment>
        <translation>স্বাভাবিক কণ্ঠ বুঝতে সহজ। ডাউনলোডের জন্য একটি বেছে নিন।</translation>
    </message>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>এই ভাষায় এখনো কোনো স্বাভাবিক কণ্ঠ নেই।</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Ljspeech (US, medium)&quot;.</extracomment>
        <translation>{name} ডাউনলোড করুন</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. Stay on this screen.</source>
        <extracomment>&quot;Downloading Ljspeech (US, medium): 25%. Stay on this screen.&quot;</extracomment>
        <translation>{name} ডাউনলোড হচ্ছে: {percent}%। এই পাতাতেই থাকুন।</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. Stay on this screen.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>কণ্ঠ চালানোর প্রোগ্রাম Piper ইনস্টল হচ্ছে। এই পাতাতেই থাকুন।</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>থামানো হয়েছে। আবার চেষ্টা করলে ডাউনলোড যেখানে থেমেছিল সেখান থেকে চলবে।</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>নতুন কণ্ঠ তৈরি।</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>কণ্ঠগুলো পাওয়া যাচ্ছে না। ইন্টারনেট দেখে আবার চেষ্টা করুন। খেলতে অসুবিধা নেই।</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>ডাউনলোড করা ফাইলটি নষ্ট ছিল, তাই রাখা হয়নি। আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>কণ্ঠটি সেভ করা যায়নি। ডিস্ক হয়তো ভরে গেছে।</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Piper ইনস্টল করা যায়নি। খেলতে অসুবিধা নেই।</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>আপনার স্বাভাবিক কণ্ঠটি আছে, তবে সেটি চালানোর প্রোগ্রাম Piper আবার ইনস্টল করতে হবে। Python বদলালে এমন হয়।</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about Piper. It names a button and a screen.</extracomment>
        <translation>বড়রা কেউ “কণ্ঠ আর শব্দ” পাতায় “স্বাভাবিক কণ্ঠ যোগ করুন” বেছে নিতে পারেন।</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>Piper ইনস্টল করুন</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>এটি Piper-এর কণ্ঠ নয়। এমন একটি .onnx ফাইল বাছুন, যার পাশে তার .onnx.json ফাইল আছে।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>স্বাভাবিক কণ্ঠের জন্য Piper লাগে, যা এই কম্পিউটারে ইনস্টল করা যায় না।</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>স্বাভাবিক কণ্ঠের জন্য Piper লাগে, যা এত নতুন Python-এ চলে না। সেটি চলে Python {version} সংস্করণে।</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>এই ভাষায় এই কম্পিউটারের কণ্ঠ বোঝা কঠিন: {language}।</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>ইন্টারনেট থেকে {size} MB।</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>ইন্টারনেট থেকে {size} MB। লাইসেন্স: {license}।</translation>
    </message>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>পাবলিক ডোমেইন</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>উল্লেখ নেই</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>এখন আপনার স্ক্রিন রিডার বলবে। খেলার কণ্ঠ চাইলে F2 চাপুন।</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>এখন খেলার কণ্ঠ বলবে। স্ক্রিন রিডার চাইলে F2 চাপুন।</translation>
    </message>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>স্পিকার বা হেডফোন পাওয়া যায়নি, তাই খেলার কথাগুলো লিখে দেখানো হচ্ছে।</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>এই কম্পিউটারে বাংলা কণ্ঠ নেই, তাই খেলার কথাগুলো লিখে দেখানো হচ্ছে। কম্পিউটারের স্পিচ সেটিংসে কণ্ঠ যোগ করতে পারেন।</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>এই কম্পিউটারে কোনো কণ্ঠ ইনস্টল করা নেই, তাই খেলার কথাগুলো লিখে দেখানো হচ্ছে। Linux হলে espeak-ng ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>কণ্ঠ থেমে গেছে, তাই আবার চালু না হওয়া পর্যন্ত কথাগুলো লিখে দেখানো হবে।</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>সেভ করা একটি ফাইল নষ্ট ছিল। সেটি {file} নামে রাখা হয়েছে, আপনি খেলে যেতে পারেন।</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} ফাইলের একটি সেটিং বোঝা যায়নি, তাই তার সাধারণ মান নেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} ফাইলটি খেলার আরও নতুন সংস্করণের, তাই যেমন ছিল তেমনই রাখা হলো।</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} ফাইলটি পড়া যাচ্ছে না, তাই যেমন ছিল তেমনই রাখা হলো।</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>অন্য কোনো প্রোগ্রাম বা কম্পিউটার {file} ফাইলটি বদলেছে। খেলা আবার না খোলা পর্যন্ত এতে কিছু সেভ হবে না।</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>{file} ফোল্ডারে কিছু সেভ করা যাচ্ছে না। হয়তো জায়গা নেই, বা লেখার অনুমতি নেই।</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>খেলাটি আগেই অন্য উইন্ডোতে খোলা ছিল, তাই এখানে কিছু সেভ হবে না।</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>খেলতে অসুবিধা নেই।</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>এই বদলটি সেভ হয়নি।</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>ডিস্কে জায়গা করে দিলে খেলা নিজেই আবার চেষ্টা করবে।</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>এই রে, একটু গোলমাল হয়েছে, তবে তোমার খেলা রাখা আছে। খেলে যেতে পারো, অথবা বন্ধ করে আবার খুলতে পারো।</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>{player:of} হেডফোন নেই, তাই কোনো গোপন তাসের নাম জোরে বলা হবে না।</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>এই ভাষায় এই কম্পিউটারের কণ্ঠ বোঝা কঠিন: {language}। বড়রা কেউ “কণ্ঠ আর শব্দ” পাতায় “স্বাভাবিক কণ্ঠ যোগ করুন” বেছে নিতে পারেন।</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>ওই ভাষায় খেলতে {language} ভাষার ফন্ট ইনস্টল করুন, যেমন কোনো Noto ফন্ট।</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>শূন্য | nth: শূন্য নম্বর</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>এক | nth: প্রথম</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>দুই | nth: দ্বিতীয় | ti: দুটি</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>তিন | nth: তৃতীয়</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>চার | nth: চতুর্থ</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>পাঁচ | nth: পঞ্চম</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ছয় | nth: ষষ্ঠ</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>সাত | nth: সপ্তম</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>আট | nth: অষ্টম</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>নয় | nth: নবম</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>দশ | nth: দশম</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>এগারো | nth: এগারো নম্বর</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>বারো | nth: বারো নম্বর</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>তেরো | nth: তেরো নম্বর</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>চোদ্দ | nth: চোদ্দ নম্বর</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>পনেরো | nth: পনেরো নম্বর</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ষোলো | nth: ষোলো নম্বর</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>সতেরো | nth: সতেরো নম্বর</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>আঠারো | nth: আঠারো নম্বর</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>উনিশ | nth: উনিশ নম্বর</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>বিশ | nth: বিশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>একুশ | nth: একুশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>বাইশ | nth: বাইশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>তেইশ | nth: তেইশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>চব্বিশ | nth: চব্বিশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>পঁচিশ | nth: পঁচিশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ছাব্বিশ | nth: ছাব্বিশ নম্বর</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>সাতাশ | nth: সাতাশ নম্বর</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%n সেকেন্ড</numerusform>
            <numerusform>%n সেকেন্ড</numerusform>
        </translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>সবার সামনে আমার তাস বলো</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>ভাষা</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>তাস আর লেখার মাপ</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>রং</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>কে কথা বলবে</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>আমার স্ক্রিন রিডার</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>কেউ না: শুধু পর্দায় লেখা</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>খেলা কতটা বলবে</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>ছোট শিশুর জন্য</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>পুরো বাক্য</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>সংক্ষেপে</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>ব্রেইল</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>কণ্ঠের জোর</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>অন্য শব্দের জোর</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>ছোটদের খেলায় বাজনা</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>স্ক্রিন রিডার চালু থাকলে সেটি, নইলে খেলা নিজে।</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>খেলার কণ্ঠ</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>সাধারণ কণ্ঠ</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>কণ্ঠ: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>পুরো পর্দা। বেরোতে বা সেটিংস বদলাতে বড় কাউকে লাগবে।</translation>
    </message>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>চাইল্ড লক</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>আর %nটি খেলা</numerusform>
            <numerusform>আর %nটি খেলা</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>সীমা নেই</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>আজ আর কয়টি খেলা</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>তারপর পশুপাখিরা টা টা বলবে। আগামীকাল কোনো সীমা থাকবে না।</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>এখন যারা খেলছে তাদের জন্য: {players}</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>স্বয়ংক্রিয়</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>{number} সেকেন্ড</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>শিশু যত শেখে তত বাড়ে</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>ছোটদের খেলা কত বড়</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>প্রতি চালের পর খেলা অপেক্ষা করে।</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>সোজা নিজের পরের পালায়।</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>ধাপে ধাপে</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>ধীর</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>pace</comment>
        <extracomment>A pace.</extracomment>
        <translation>মাঝারি</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A pace.</extracomment>
        <translation>দ্রুত</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>সঙ্গে সঙ্গে</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>খেলার গতি</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>হাইলাইট নিজেই সরে, চাপ দিলে বাছা হয়।</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>একটিতে হাইলাইট সরে, অন্যটিতে বাছা হয়।</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>একটি সুইচ</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>দুটি সুইচ</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>সুইচ (বড় বোতাম)</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>কোনো চাপেই ভুল হয় না। অপেক্ষা করলে মেনু আসে।</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>হাইলাইট স্থির থাকে, চাপ দিলেই একটা তাস ওঠে।</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>শুধু তাস</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>না বেছে যেকোনো তাস</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>তাস আর বোতাম</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>সুইচ দিয়ে কী বাছা যাবে</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>প্রতি তাসে কতক্ষণ থামবে</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>সুইচ কতক্ষণ চেপে রাখতে হবে</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>পয়েন্টার স্থির রাখলে ক্লিক</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>দ্বিতীয় চাপ কতক্ষণ ধরা হবে না</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>খালি থাকা যেকোনো মাউস, কিবোর্ড বা কন্ট্রোলার</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>মাউস বা টাচ</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>কিবোর্ড</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>আমি কী দিয়ে খেলি</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>অক্ষরের বোতামে শর্টকাট</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>চার জাতের তাসে চার রং</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>তাস আর পশুপাখির নড়াচড়া</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>সিস্টেমের ফন্ট ব্যবহার করুন</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>অন্যরা চোখ না সরানো পর্যন্ত লুকানো</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>আমার পালায় সবাই দেখবে</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>শুধু বলা হবে, দেখানো হবে না</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>অন্যদের সঙ্গে খেলার সময় আমার তাস</translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>মিনিটে {number}টি শব্দ</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>কথার গতি</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>ছোট ছোট বাক্য, আর ছোটদের খেলার পর্দা।</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>যত কম কথায় পারা যায়, অভ্যস্ত শ্রোতার জন্য।</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>সংক্ষেপে, তাসের ছোট নাম দিয়ে, যেমন চ7।</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>শুধু হেডফোন না থাকলে। সবাই শুনতে পাবে।</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>লাগানো নেই</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>আমার নিজের হেডফোন</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>অন্যদের সঙ্গে খেলার সময় আপনার তাস শুধু এখানেই বলা হয়।</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>দুই কানে একই শব্দ</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>আমার পালা এলে মনে করিয়ে দাও</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>বোতামের নাম বলো</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>জোড়া মেলাতে সেটে অন্তত তিনটি ছবি লাগে। আরও যোগ করুন।</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>খেলায় শুধু তেরোটি লাগে, তাই বাকিগুলো বাদ থাকে।</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>বেজোড় তাস</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>রেকর্ড করা নাম</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>সেখানে কোনো ছবি পাওয়া যায়নি।</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>সেটটি খেলার আরও নতুন সংস্করণের।</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>এটি বা এর ভেতরের কিছু বেশি বড়। সীমা: {limit}।</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>এটি পড়া যাচ্ছে না। হয়তো এটি নেই, বা আপনার খোলার অনুমতি নেই।</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>ফাইলটি তাসের সেট নয়, অথবা নষ্ট হয়ে গেছে। আবার চেয়ে নিন।</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>{number}টি ফাইল</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>{number} KB</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>{number} MB</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>{number} মেগাপিক্সেল</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>{number} MB মেমোরি</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>ছবি হিসেবে পড়া যায়নি: {names}।</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>বেশি বড়: {names}। সীমা: {limit}।</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>এই ছবি সেটে আগে থেকেই আছে: {names}।</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>{file} আর তার পরের ছবিগুলোর জায়গা নেই। এক সেটে সর্বোচ্চ {number}টি ছবি থাকে।</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>আরও কিছু</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>বাকি থাকা খেলাটি সাধারণ ছবি দিয়ে চলবে।</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>এই সেটে খেলুন</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>সেটের ফাইল খুলুন</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>ফোন থেকে ছবি</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>নিজের সেট বানান</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>এই উইন্ডোতে ছবি টেনে এনেও ছাড়তে পারেন।</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>তাসের ওপর ছবিটি</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>সরানো হলো।</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>এর বেশি আর যায় না।</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>ঘোরানো হলো।</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>জুম {number}%।</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>পুরো ছবি দেখা যাচ্ছে।</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>বাঁয়ে সরান</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>ডানে সরান</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>ওপরে সরান</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>নিচে সরান</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>বড় করুন</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>ছোট করুন</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>ঘোরান</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>পুরো ছবি বা তাসজুড়ে</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>{name} ফোল্ডারে {file} নামে সেভ হয়েছে।</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>{file} লেখা যাচ্ছে না। ফোল্ডারটি হয়তো নেই, বা ভরে গেছে।</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>ছবির নাম দিন</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>পরের ছবি</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>আপনার একটি ছবি</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>এটি ম্যাডাম বরফির জায়গা নেয়।</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>সেটে রাখুন</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>ছবির নাম</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>এই নামে আরেকটি ছবি আছে। অন্য নাম দিন।</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>এই ছবির নাম কী?</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>ছবিটি সরাবেন? আপনার নিজের ছবির ফাইল থেকে যাবে।</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>নাম দিতে বা তাসের ওপর সরাতে একটি ছবি বেছে নিন।</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>সেটের নাম</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>পাঠানোর ফাইল সেভ করুন</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>এই সেট মুছুন</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>বাদ আছে</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>এখনো নাম নেই</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>{name} সেটটি মুছবেন? আপনার নিজের ছবির ফাইল থেকে যাবে।</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>ছবি পেস্ট করুন</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>আগে একটি ছবি কপি করুন।</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>ছবি যোগ করুন</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>টিক দেওয়া ছবিগুলো নিন</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>পুরো ফোল্ডারটি নিন</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>{count}টির মধ্যে ছবি {place}</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>ছবি পড়া হচ্ছে</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>খেলোয়াড়</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>খেলা</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>তাসের সেট আর ছাপা</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>কণ্ঠ আর শব্দ</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>রং আর মাপ</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>চাইল্ড লক আর সীমা</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>সাহায্য</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>দল</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>সব মিলিয়ে {most} জনের জায়গা আছে।</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>আমাদের ক্লাস</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>প্রতি লাইনে একটি করে নাম লিখুন বা পেস্ট করুন।</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>ক্লাস যোগ করুন</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>দলের তথ্য বদলান</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>দলের নাম</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>যে নামগুলো যোগ হবে</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>পেস্ট করুন</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>%nটি নাম</numerusform>
            <numerusform>%nটি নাম</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>{name} আর তার সব সদস্যের নাম মুছবেন?</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>আরও সেটিংস</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>নতুন খেলোয়াড়</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>তালিকা থেকে {player:of} নাম সরাবেন?</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>এই ফোনের কণ্ঠ</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>এই ফোন তোমার তাসের নাম জোরে বলে। হেডফোন পরলে তা গোপন থাকবে।</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>তোমার খেলা এখন অন্য একটা ফোনে খোলা।</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>কম্পিউটারে তোমার নামের নিচে যে কোড আছে, সেটা লেখো।</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>এই লিংক আর কাজ করে না। নতুনটা স্ক্যান করো, অথবা তোমার কোড লেখো।</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>এখনো কোনো খেলায় তোমার আসন নেই। আসন হলে এই পাতা নিজেই যোগ দেবে।</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>খেলা থেমে গেছে। পরের খেলার জন্য পাতাটা খোলা রাখো।</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>কোডটা মিলল না। আবার চেষ্টা করো।</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>যোগ দেওয়া এখন বন্ধ। বড় কাউকে কম্পিউটারে “ফোন” পাতাটা খুলতে বলো।</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>এবার কম্পিউটার থেকে কেউ অনুমতি দিলেই যোগ দিতে পারবে।</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>এবার যোগ দেওয়ার অনুমতি মেলেনি।</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>এই ব্রাউজার খেলাটির জন্য বেশি পুরোনো, অথবা এতে JavaScript বন্ধ। Safari 13, Chrome 80 বা আরও নতুন কিছু ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>এই খেলা শুধু বাড়ির নেটওয়ার্কে চলে। কম্পিউটারে যে ঠিকানা দেখাচ্ছে, সেটি ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>অনেকগুলো পাতা খোলা। একটি বন্ধ করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>একসঙ্গে বেশি হয়ে গেছে। একটু অপেক্ষা করুন।</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>কিছু একটা গোলমাল হয়েছে। পাতাটি আবার লোড করুন।</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>কথা শুনতে যেকোনো জায়গায় ছুঁয়ে দাও।</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>এই ব্রাউজার কথা বলতে পারে না। লিংকটি Safari বা Chrome-এ খুলুন।</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>এই ফোনে আপনার ভাষার কণ্ঠ নেই। ফোনের সেটিংসে একটি যোগ করুন।</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>তুমি আসন পেয়েছ। সবাই এলেই খেলা শুরু হবে।</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>তোমার তাস এখন কম্পিউটারের পর্দায়।</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>আপাতত কম্পিউটার তোমার হয়ে খেলছে।</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>এই ফোনে খেলি</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>কম্পিউটারে খেলা থামিয়ে রাখা হয়েছে।</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>খেলার সঙ্গে যুক্ত হচ্ছে। তোমার তাস ঠিকই আছে।</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>যোগ দাও</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>আমি {player} নই</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>হ্যালো, {player}!</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>কোড</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>সবাই তৈরি হলে পরের খেলা শুরু হবে।</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>আবার চেষ্টা করুন</translation>
    </message>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>{player:of} ফোনের জন্য অপেক্ষা করছি। সেটি ছাড়াই খেলতে “ফোন” খুলুন।</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>নিজের ফোনে</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>এই পর্দায়</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>তার হয়ে কম্পিউটার খেলবে</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>যুক্ত আছে</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>যুক্ত নেই</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>{player} কোথায় খেল{player:be}?</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>নতুন লিংক বানান</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>পুরোনো লিংক আর কোনো ফোনেই কাজ করবে না।</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>একটি ফোন {player} নামে যোগ দিতে চায়। ফোনটি কি {player:of}?</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>হ্যাঁ, যোগ দিক</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>Windows-এর সেটিংসে এই Wi-Fi-কে Private network করুন। তারপর “Allow an app through Windows Firewall” খুলে এই খেলায় বা Python-এ টিক দিন।</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>আমার ফোন যুক্ত হচ্ছে না</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>অন্য ঠিকানা</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>ফোন আর এই কম্পিউটার একই ওয়াই-ফাইয়ে রাখুন।</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>গেস্ট নেটওয়ার্ক ব্যবহার করবেন না, তাতে এক যন্ত্র অন্যটিকে খুঁজে পায় না।</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>কম্পিউটারের ফায়ারওয়ালে এই খেলাকে অনুমতি দিন।</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>“অন্য ঠিকানা” বোতাম থাকলে সেটি চেপে আবার স্ক্যান করুন।</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>{address} ঠিকানায় ফোন যুক্ত হতে পারছে না। এটি অন্য কাজে লাগছে, অথবা এই কম্পিউটারের নয়।</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>এই কম্পিউটার বাড়ির নেটওয়ার্কে নেই। ওয়াই-ফাইয়ে যুক্ত করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>ডট</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>কোলন</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>স্ল্যাশ</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>কোড {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>অনেকবার ভুল কোড লেখা হয়েছে। নতুন কোড পেতে ফিরে গিয়ে আবার এখানে আসুন।</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>প্রত্যেক খেলোয়াড়ের QR কোড স্ক্যান করুন। অথবা ফোনের ব্রাউজারে {address} খুলে কোডটি লিখুন।</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>এক সেটে সর্বোচ্চ {number}টি ছবি, প্রতিটি {limit} পর্যন্ত।</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>এই লিংক আর কাজ করে না। কম্পিউটারের কোডটি আবার স্ক্যান করুন।</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>আপনার সেটের জন্য ছবি</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>ছবি বাছুন</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>পাঠানো হচ্ছে…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>হয়ে গেছে। আরও ছবি বাছুন, অথবা কম্পিউটারে বাকি কাজ করুন।</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>যোগ হয়েছে</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>পাঠানো যায়নি</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>ফোনের ক্যামেরায় QR কোডটি স্ক্যান করুন। অথবা ফোনের ব্রাউজারে {address} খুলুন।</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>লিংকের মেয়াদ শেষ।</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>নতুন লিংক বানান</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>QR কোড</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>আরও আসছে।</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>ফোন থেকে আর ছবি আসছে না।</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>এ পর্যন্ত ছবি এসেছে: {number}।</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>তুমি</translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}, তাস শেষ, {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, তাস টানার পালা</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, তাস মেলে ধরার পালা</translation>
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
            <numerusform>%nটি তাস</numerusform>
            <numerusform>%nটি তাস</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>%n জোড়া</numerusform>
            <numerusform>%n জোড়া</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>রান্নাঘর</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>বাগান</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>সাগরপাড়</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>চাঁদ</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>অন্য পশুপাখি চাইলে চাপো।</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>আসল মাপে, দুই পিঠে, লম্বা ধার বরাবর উল্টে ছাপুন। তাসের পিঠ সাদা রাখতে শুধু বিজোড় পাতাগুলো ছাপুন।</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>এই সেট ছাপুন</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>লেটার</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>সাধারণ, এক পাতায় নয়টি</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>বিশাল, এক পাতায় দুটি</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>পুরো রঙিন</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>কম কালি, রং করার জন্য</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>কাগজ</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>তাসের মাপ</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>কালি</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>পাতা তৈরি করুন</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>তাস ভালো করে মিশিয়ে সব বিলি করো। নিজের তাস লুকিয়ে রাখো। দুই থেকে আটজন খেলতে পারে।</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>বিলির আগে একটা তাস না দেখে সরিয়ে রাখো।</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>পালা করে বাঁ দিকের খেলোয়াড়ের একটা তাস না দেখে টানো। জোড়া হলে সেটাও নামিয়ে দাও।</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>বাক্য</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>নাম রেকর্ড করুন</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>শুনুন</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>“রেকর্ড” চাপুন, একটু থামুন, তারপর বলুন: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>শুনছি। এবার বলুন।</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>রেকর্ড হয়েছে: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>মাইক্রোফোন পাওয়া যায়নি। খেলার নিজের কণ্ঠই নামটি বলবে।</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>কিছু শোনা যায়নি। মাইক্রোফোনের কাছে এসে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>রেকর্ড</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>রেকর্ডিং মুছুন</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>এই রেকর্ডিং মুছবেন?</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>{maid:উনি/উনি/ওটা} আর তোমার হাতে নেই!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>{maid:the} আর তোমার হাতে নেই!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>হয়তো ওটাই ছিল {maid:got}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>{maid:উনি/উনি/ওটা} আবার তোমার কাছে ফিরে {maid:এলেন/এলেন/এল}!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>তোমার আর মাত্র একটা তাস!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>{player:of} আর মাত্র একটা তাস!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>এখন বাকি শুধু তুমি আর {player}।</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>এখন বাকি শুধু {player} আর {rival}।</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>বন্ধুর হাত থেকে একটা তাস টানো।</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>তাস ফুরোলেই তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>একই রঙের {card:two} নামিয়ে দাও।</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>{card:two} মিলে এক জোড়া, তাই নামিয়ে দাও।</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>শেষে {maid:the} যার কাছে, সে-ই জেতে!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>শেষ তাস যার, {maid:the} তার কাছে বেড়াতে {maid:আসেন/আসেন/আসে}।</translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>{count} জন খেললে তুমি {few:ti} বা {many:ti} তাস পাবে।</numerusform>
            <numerusform>{count} জন খেললে তুমি {few:ti} বা {many:ti} তাস পাবে।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>{count} জন খেললে প্রত্যেকে {few:ti} করে তাস পাবে।</numerusform>
            <numerusform>{count} জন খেললে প্রত্যেকে {few:ti} করে তাস পাবে।</numerusform>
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
        <translation>দুটো লাল রানিতে এক জোড়া হয়, আর কালো রানি থাকে শুধু ইশকাপনেরটা।</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>এটাই আমাদের চেনা গোলাম চোর। ফ্রান্সে এর নাম [Le Vieux Garçon=ল্য ভিয়ো গারসোঁ]।</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>এখানে যে মূল নিয়ম বলা আছে, তোমার খেলা ঠিক সেভাবেই চলে।</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>এখানে রানির খেলার মূল নিয়ম বলা আছে। তোমার খেলাটা একটু আলাদা।</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>প্রতিটি ছবির {count:ti} করে তাস আছে।</numerusform>
            <numerusform>প্রতিটি ছবির {count:ti} করে তাস আছে।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>সেটটা ছোট: এতে {count} রকম তাস আছে।</numerusform>
            <numerusform>সেটটা ছোট: এতে {count} রকম তাস আছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>তুমি ডান দিকের খেলোয়াড়ের তাস টানো, আর পালা ঘোরে বাঁ দিকে।</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>কী কী লাগবে</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>দুই থেকে আটজন খেলতে পারে। তিন-চারজনে সবচেয়ে জমে।</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>বয়স পাঁচ হলেই খেলা যায়, আর তার চেয়ে ছোটদের জন্য আছে “ছোটদের খেলা”।</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>বাহান্ন তাসের একটা সেট লাগবে।</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>এক দান খেলতে পাঁচ থেকে দশ মিনিট লাগে।</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>পয়েন্টের কোনো হিসাব রাখতে হয় না।</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>তাস গুনতেও হয় না, মনেও রাখতে হয় না।</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>খেলার লক্ষ্য</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>দুটো দুটো করে জোড়া মিলিয়ে হাতের সব তাস নামিয়ে দাও।</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>একটা তাস কোনোটার সঙ্গে মেলে না। সেই তাসটাই ম্যাডাম বরফি।</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>দেখো, শেষে যেন তাসটা তোমার হাতে থেকে না যায়!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>“ম্যাডাম বরফি” খেলাটাকে অনেকে “গোলাম চোর” নামে চেনে।</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>ম্যাডাম বরফি কে হবেন</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>সেট থেকে চিড়িতনের রানি সরিয়ে রাখো।</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>এখন সেটে একান্নটি তাস।</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>রানি রইল তিনটি, আর তার যেকোনো দুটোয় এক জোড়া হয়।</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>যে রানি বাকি থাকবেন, তিনিই হবেন ম্যাডাম বরফি।</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>তিনি কোনজন, তা এখনো কেউ জানে না।</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>তাস বিলি</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>তাসগুলো ভালো করে মেশাও।</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>একজন সব তাস উপুড় করে একটা একটা করে বিলি করে।</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>যে বিলি করছে, তার বাঁ দিকের জনকে দিয়ে শুরু করে বাঁ দিকেই এগোও।</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>নিজের তাস তুলে নাও, অন্যদের দেখিয়ো না।</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>কেউ কেউ একটা তাস বেশি পেতে পারে। তাতে ক্ষতি নেই।</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>জোড়া নামাও</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>একই সংখ্যা বা অক্ষরের দুটো তাসে হয় এক জোড়া।</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>চিহ্ন আলাদা হলেও চলে, তাই হরতনের পাঁচ আর চিড়িতনের পাঁচ মিলে যায়।</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>তোমার সব জোড়া টেবিলে চিত করে রাখো।</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>এক রকম তিনটি তাস থাকলে দুটো নামাও, একটা হাতে রাখো।</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>এক রকম চারটি থাকলে তো দুই জোড়া!</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>পালা করে খেলো</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>যে বিলি করেছে, তার বাঁ দিকের জন প্রথমে খেলে।</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>তোমার বাঁ দিকের খেলোয়াড় তাসগুলো পাখার মতো মেলে ধরে, উল্টো পিঠ থাকে তোমার দিকে।</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>তোমার পালা এলে বাঁ দিকের খেলোয়াড়ের একটা তাস না দেখে টানো।</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>তোমার কোনো তাসের সঙ্গে মিললে জোড়াটা নামিয়ে দাও।</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>তোমার হাতে এক রকম দুটো তাস থাকে না, তাই নতুন তাসে একটাই জোড়া হতে পারে।</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>না মিললে তাসটা হাতে রেখে দাও।</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>তারপর তোমার তাস মিশিয়ে মেলে ধরো। ডান দিকের খেলোয়াড় একটা টানবে।</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>এভাবে পালা ডান দিকে ঘোরে: যে এইমাত্র তাস টানল, এবার সে তাস দেবে।</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>এখানে মেলে ধরা যেকোনো তাস ছুঁলেই সেটা তোমার। তিরের বোতাম আর Enter দিয়েও নিতে পারো।</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>তাস ফুরোলে</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>সব তাস ফুরোলে তোমার খেলা শেষ, তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>তোমার শেষ তাসটা জোড়া হয়ে নামতে পারে, আবার কেউ টেনেও নিতে পারে।</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>এক চালে দুজনও বেঁচে যেতে পারে। এমনকি বিলির ঠিক পরেই তুমি বেঁচে যেতে পারো।</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>যাদের তাস শেষ, তাদের বাদ দিয়ে বাকিরা খেলে যায়।</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>পাশের জনের তাস ফুরোলে, বাঁ দিকে এর পরে যার হাতে তাস আছে, তার কাছ থেকে টানো।</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>খেলার শেষ</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>শেষে শুধু একজনের হাতে একটা তাস থাকে, আর সেটাই ম্যাডাম বরফি।</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>এবারের মতো সে হারে, আর বাকি সবাই বেঁচে যায়।</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>আলাদা করে কেউ জেতে না। তাসটা কার কাছে ছিল মনে রাখো, আর আবার খেলো!</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>এক নজরে একটা চাল</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>মিলল? জোড়াটা নামিয়ে দাও।</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>মিলল না? তাসটা রেখে দাও।</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>ম্যাডাম বরফি? মুখ দেখে যেন বোঝা না যায়। হয়তো কেউ তাসটা টেনে নেবে।</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>পাশের জনের শেষ তাস? সে বেঁচে গেল, আর তোমার পালা শেষ হবে অন্যবারের মতোই।</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>খেলা যেভাবে সাহায্য করে</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>খেলা নিজেই বিলি করে, তোমার তাস সাজায় আর জোড়া নামিয়ে দেয়।</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>কে বিলি করবে তা লটারিতে ঠিক হয়, তাই সবার সুযোগ সমান।</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>প্রতি চালের পর সহজ কথায় বলে দেওয়া হয় কী হলো।</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>তোমার কোনো তাস ম্যাডাম বরফি হলে, বা হতে পারলে, তার গায়ে তা লেখা থাকে।</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>কেউ তোমার তাস টানলে খেলা দেখিয়ে দেয় কোনটা গেল।</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>“টেনে দাও” তোমার হয়ে একটা তাস টানে, আর “আবার বলো” শেষ কথাটা আবার শোনায়।</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>ভেবে যতটুকু বের করা যায়, “সূত্র” তার সবটা বলে দেয়। সে কখনো উঁকি দেয় না।</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>কিছুই বের করা না গেলে “সূত্র” বলে, সব তাসেই সমান সুযোগ।</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>“সহজ” খেলায় পশুপাখিরা তাস মেশায় না, তাই উনি কোথায় যান তা দেখতে পাবে।</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>“মাঝারি” খেলায় তারা প্রতিবার তাস মেশায়।</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>“কঠিন” খেলায় তুমি যেখান থেকে বেশি টানো, তারা ওঁকে সেখানেই সরিয়ে রাখে।</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>চাল ফেরত নেওয়া যায় না। গেলে তো তাস দেখে আবার রেখে দিতে পারতে!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>প্রতিটি বিলির একটা নম্বর আছে, আর একই নম্বরে সব সময় একই তাস বিলি হয়।</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>“একই তাসে আবার” চাপলে ঠিক ওই তাসগুলোই আবার পাবে।</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>খেলার শেষে “সবার তাস দেখাও” চাপলে দেখবে কে কী পেয়েছিল।</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>খেলার আদবকায়দা</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>মুখ দেখে যেন কেউ না বোঝে ম্যাডাম বরফি কার কাছে।</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>অন্যদের মুখের ভাব দেখাও খেলার একটা মজা।</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>মেলে ধরার আগে তাস মিশিয়ে নাও।</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>তাস তুলে আবার রেখে দেওয়া চলবে কি? শুরুর আগেই ঠিক করে নাও।</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>অনেক বাড়িতে চলে না: যে তাস ছোঁবে, সেটাই নিতে হবে।</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>শেষে উনি যার কাছে থাকবেন, তাকে খেপিয়ো না।</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>আরও যেভাবে খেলা যায়</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>চটপট খেলতে চাইলে কম তাসের সেট নাও।</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>কোনো কোনো বাড়িতে ডান দিকের খেলোয়াড়ের তাস টানা হয়।</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>তখন যে বিলি করেছে, তার বাঁ দিকের জন প্রথমে তাস মেলে ধরে।</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>কোথাও আবার ম্যাডাম বরফি যার কাছে ছিলেন, সে পরের বার বিলি করে।</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>“বড়দের” বোতাম চাপলে আরও অনেক ধরনের খেলা পাবে।</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>উদাহরণ: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>ছবি</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>পড়ে শোনাও</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>পরের অধ্যায়</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>ফিরে যাও</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>পরের পাতা</translation>
    </message>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>এই বার্তা বন্ধ করতে চাপুন।</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>স্ক্রল</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>চলো উৎসবে</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>ম্যাডাম বরফি</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>ছোটদের খেলা</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>গোলাম চোর</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>বাকিটা খেলি</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>{player} তাস বিলি কর{player:l}।</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} সবাইকে তাস দি{player:l}।</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} তাস মিশিয়ে বিলি কর{player:l}।</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>তুমি তাস বিলি করলে, আর নিজে পেলে {count:ti}।</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি সবাইকে তাস দিলে, আর তোমার ভাগে পড়ল {count:ti}।</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি তাস মিশিয়ে বিলি করলে, আর পেলে {count:ti}।</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>{player} তাস বিলি কর{player:l}, আর তুমি পেলে {count:ti}।</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} সবাইকে তাস দি{player:l}, আর তোমার ভাগে পড়ল {count:ti}।</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} তাস মিশিয়ে বিলি কর{player:l}, আর তুমি পেলে {count:ti}।</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>{player:of} আর তাস নেই। {player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player:of} তাস ফুরোল। {player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player:of} সব তাস শেষ। {player} বেঁচে গে{player:l}!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>তোমার আর তাস নেই। তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তোমার সব তাস শেষ। তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তোমার তাস ফুরোল। তুমি বেঁচে গেলে!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>এবার {maid:the} {maid:রইলেন/রইলেন/রইল} {player:of} কাছে। বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>খেলা শেষ। এবার {maid:the} {maid:রইলেন/রইলেন/রইল} {player:of} কাছে। বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>খেলা ফুরোল, আর {maid:the} এবার {player:of} অতিথি। বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>এবার {maid:the} তোমার কাছে। তোমার সঙ্গে দেখা করতে {maid:এলেন/এলেন/এল}! বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এবার {maid:the} তোমার কাছে। তোমার বন্ধু হতে {maid:চান/চান/চায়}! বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এবার {maid:the} তোমার কাছে। কী মজার অতিথি! বাকি সবাই বেঁচে গেল!</translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>{maid:the} তোমার কাছে!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>তোমার তাসে এখনো জোড়া হয়নি।</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>{player:of} তাসে এখনো জোড়া হয়নি।</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>তুমি {count} জোড়া নামালে: {cards:many}।</numerusform>
            <numerusform>তুমি {count} জোড়া নামালে: {cards:many}।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>তুমি {count} জোড়া খুঁজে পেলে: {cards:many}।</numerusform>
            <numerusform>তুমি {count} জোড়া খুঁজে পেলে: {cards:many}।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>তুমি শুরুতেই {count} জোড়া পেলে: {cards:many}।</numerusform>
            <numerusform>তুমি শুরুতেই {count} জোড়া পেলে: {cards:many}।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} {count} জোড়া নামা{player:l}: {cards:many}।</numerusform>
            <numerusform>{player} {count} জোড়া নামা{player:l}: {cards:many}।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} {count} জোড়া খুঁজে পে{player:l}: {cards:many}।</numerusform>
            <numerusform>{player} {count} জোড়া খুঁজে পে{player:l}: {cards:many}।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} শুরুতেই {count} জোড়া পে{player:l}: {cards:many}।</numerusform>
            <numerusform>{player} শুরুতেই {count} জোড়া পে{player:l}: {cards:many}।</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>চারটি {card:many}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>তোমার পালা। {giver:of} শেষ তাসটা নাও।</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>তোমার পালা। {giver:of} হাতে {count:ti} তাস। একটা টানো।</numerusform>
            <numerusform>তোমার পালা। {giver:of} হাতে {count:ti} তাস। একটা টানো।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>তোমার পালা। {giver:of} {count:ti} তাস থেকে একটা নাও।</numerusform>
            <numerusform>তোমার পালা। {giver:of} {count:ti} তাস থেকে একটা নাও।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>তোমার পালা। {giver} {count:ti} তাস মেলে ধর{giver:l}। একটা বেছে নাও।</numerusform>
            <numerusform>তোমার পালা। {giver} {count:ti} তাস মেলে ধর{giver:l}। একটা বেছে নাও।</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>{taker:of} পালা। {giver:of} শেষ তাসটা নাও।</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>{taker:of} পালা। {giver:of} হাতে {count:ti} তাস। একটা টানো।</numerusform>
            <numerusform>{taker:of} পালা। {giver:of} হাতে {count:ti} তাস। একটা টানো।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker:of} পালা। {giver:of} {count:ti} তাস থেকে একটা নাও।</numerusform>
            <numerusform>{taker:of} পালা। {giver:of} {count:ti} তাস থেকে একটা নাও।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{taker:of} পালা। {giver} {count:ti} তাস মেলে ধর{giver:l}। একটা বেছে নাও।</numerusform>
            <numerusform>{taker:of} পালা। {giver} {count:ti} তাস মেলে ধর{giver:l}। একটা বেছে নাও।</numerusform>
        </translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>{card:your} হলো {maid:the}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card:your} হয়তো {maid:the}।</translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>খেলা দেখতে পারো, আবার সোজা শেষেও যেতে পারো।</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>লুকানো তাসটা ছিল {hidden:the}, তাই {card:the} কোনো তাসের সঙ্গে মিলল না।</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{maid:the} তোমার কাছে, তাই তুমিই জিতলে!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{maid:the} {player:of} কাছে, তাই {player} জিতে গে{player:l}!</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>গেম কন্ট্রোলারের জন্য SDL লাগে, যা এই কম্পিউটারে ইনস্টল করা যায় না। কিবোর্ড, মাউস আর টাচ ঠিকই কাজ করবে।</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>{first} থেকে {last} পর্যন্ত</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>একটা বড় বোতাম! যা চাও তা দেখলে বা শুনলে বোতামটা চাপো।</translation>
    </message>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>তোমার সুইচ চাপো</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>যেকোনো চাপ</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>মাউসের বোতাম</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>পর্দায় ছোঁয়া</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>গেম কন্ট্রোলার</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>কিবোর্ড বা মাউসের যেকোনো বোতাম, পর্দায় ছোঁয়া বা গেম কন্ট্রোলার, সবই চলবে।</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>যে সুইচে হাইলাইট সরবে, আগে সেটা চাপো।</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>এবার অন্য সুইচটা চাপো, যেটা দিয়ে বাছবে।</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>{taker} {card:your} নিয়ে{taker:che}।</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>তোমার তাস</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>টেবিলের মাঝখান</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>{player:of} তাস</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>খেলোয়াড়েরা</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>তোমার থেকে নিয়েছে</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>টেবিল</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>মেশাও, মেশাও, মেশাও!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>নিজের যেকোনো তাস ছুঁয়ে দাও।</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>{maid:got} কোনোটার সঙ্গে মেলে না।</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>এসো, একসঙ্গে খেলি।</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>এটা নিয়ে দেখো!</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>তুমি নিলে {card:got}। তোমার কাছেও কি আছে?</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি পেলে {card:got}। আরেকটা আছে কি?</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>তুমি টানলে {card:got}। এমন তাস আর আছে?</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>আরেকটা জোড়া খোঁজো!</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>আরও দুটো খোঁজো!</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এবার আরেক জোড়া!</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>{taker:of} সামনে তাস মেলে ধরো!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker:of} জন্য তাস তুলে ধরো!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker:of} দিকে তাস বাড়িয়ে দাও!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>{card:two}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{card:pair}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>হ্যাঁ, {card:two}!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>এখনো জোড়া হয়নি।</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এখনো মেলেনি।</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>এখন এটা রেখে দাও।</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>{you}!</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>{maid:ওঁকে/ওঁকে/ওটা} তোমার তাসের মাঝে লুকিয়ে রাখো।</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>তোমার পালা। জিনিস গুনে সংখ্যার সঙ্গে মেলাও!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>তোমার পালা। এক রকম দুটো তাস খোঁজো!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>{player}, এবার তোমার পালা!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>তোমার হাতে আবার {maid:the}!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>তোমার হাতে {maid:এলেন/এলেন/এল} {maid:the}!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>আমার সঙ্গে গোনো: {numbers}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>কাউকে বোলো না কিন্তু!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>এই তো {card:the}।</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>তারা আঁকা যেকোনো তাস টানো।</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>কোন দুটো তাসে {count} আছে?</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>{card:two} খুঁজে বের করতে পারবে?</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>ভালো করে দেখো। এমন তাস আর আছে?</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>এবার জোড়া হলো না। এটা খালি জায়গায় রাখো।</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>এটা নিয়ে দেখো: {place:nth} তাস।</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>কালোর ওপর সাদা</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>সবুজ টেবিল</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>হালকা</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>কালোর ওপর হলুদ</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>সিস্টেমের রং</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>সাদামাটা, সাজ ছাড়া</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>চায়ের কেটলি</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>কেটলি থেকে উঁকি দিল হাঁসের ছানা!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ঘড়ি</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>কুহু! ঘড়ি থেকে বেরিয়ে এল পাখি!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>বিস্কুটের বয়াম</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>বয়াম থেকে লাফ দিল বিস্কুটের পুতুল!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>লাল ফুটকি পোকা</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ইঁদুর</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ফ্রাইপ্যান</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>টোস্টার</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>বাতি</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ব্যাঙের ছাতা</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>ব্যাঙের ছাতা থেকে হাত নাড়ল খুদে মানুষ!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>মেঘ</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>মেঘ থেকে বেরিয়ে এল রংধনু!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ফুল</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>একটা ফুল হয়ে গেল আস্ত তোড়া!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>মৌমাছি</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>শামুক</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>সূর্য</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>বাগানের ঝাঁঝরি</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>প্রজাপতি</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>কাঁকড়া</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>মাছ</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>মাছটা ফুলে বলের মতো হয়ে গেল!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>বালির দুর্গ</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>বালির দুর্গে থাকে কচ্ছপ রাজা!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>গাংচিল</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ঝিনুক</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>ঝিনুকের ভেতরে ঝকঝকে মুক্তো!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ঘুড়ি</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>রঙিন বল</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>উড়োজাহাজ</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>ভিনগ্রহের প্রাণী</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>উঁকি দিল ভিনগ্রহের দুটো ছানা!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>উড়ন্ত চাকতি</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>উড়ন্ত চাকতি গরুটাকে আকাশে তুলে নিল!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>চাঁদের পাথর</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>পাথরটা ঝলমলে স্ফটিকে ভরা!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>পৃথিবী</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>রোবট</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>তারা</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>পতাকা</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>গ্রহ</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Ctrl = Control
Esc = Escape
Your turn = Yore turn</source>
        <extracomment>Never shown. What every voice must say in other words, one to a line. Write your own list, or &quot;(none)&quot;. &quot;#&quot; stands for a number: &quot;# cartes = {number:cardinal-feminine} cartes&quot;.</extracomment>
        <translation>Ctrl = কন্ট্রোল
U = ইউ
H = এইচ
Escape = এসকেপ
Esc = এসকেপ
Enter = এন্টার
Tab = ট্যাব
Space = স্পেস
Shift = শিফট
Alt = অল্ট
Home = হোম
End = এন্ড
F# = এফ {number}
#টি = {number:ti}
#টির = {number:ti}র
KB = কিলোবাইট
MB = মেগাবাইট
A4 = এ ফোর
QR = কিউ আর
NVDA = এন ভি ডি এ
JAWS = জস
Piper = পাইপার
Python = পাইথন
Linux = লিনাক্স
Noto = নোটো
espeak-ng = ই স্পিক এন জি</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>বরফি = বর্ফি
বরফির = বর্ফির
হরতনের = হর্তনের
ইশকাপনের = ইশ্কাপনের
ঝুমকি = ঝুম্কি
ঝুমকির = ঝুম্কির
বাবলু = বাব্লু
বাবলুর = বাব্লুর
তাসটা = তাস টা
তিনটি = তিন টি
পাঁচটি = পাঁচ টি
ছয়টি = ছয় টি
নয়টি = নয় টি
হাত = হাত্
হলো = হোলো
নিল = নিলো
দিল = দিলো
পেল = পেলো
এল = এলো
গেল = গ্যালো
টানল = টান্লো
নামাল = নামালো
মেলাল = মেলালো
করল = কোর্লো
ধরল = ধোর্লো
মিলল = মিল্লো
হাসল = হাস্লো
ফুরোল = ফুরোলো
রইল = রোইলো
দ্বিতীয় = দিতিয়ো
তৃতীয় = ত্রিতিয়ো</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>আরও দেখান</translation>
    </message>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>এটি {name} ফোল্ডার।</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>ওপরের ফোল্ডার: {name}</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>ফোল্ডার {name}</translation>
    </message>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>কণ্ঠের ফাইল বাছুন</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>{name} ফোল্ডারে কোনো কণ্ঠের ফাইল নেই।</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>কণ্ঠ {name}</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>সবাই কীভাবে খেলবে?</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>এই খেলোয়াড় কীভাবে খেলবে?</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>{player} কীভাবে খেল{player:be}?</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>নিজের ফোন বা ট্যাবলেটে খেলবে</translation>
    </message>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>মাউস, টাচ, কিবোর্ড</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>পড়তে শেখেনি</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>বড় লেখা</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>শুনে শুনে</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>একটা বড় বোতাম</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>চোখের ইশারায়</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>বিলি {deal}</translation>
    </message>
</context>
</TS>
