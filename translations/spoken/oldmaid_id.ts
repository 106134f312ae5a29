<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>Kamu punya {count} kartu: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>Kamu baru dapat {card:the}.</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>Sekarang {player} punya {card:the}.</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>{player} tidak punya {card:the} lagi.</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>Kamu punya {card:the}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>Permainan sudah selesai.</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>Semua sedang meletakkan kartu yang sudah berpasangan.</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>Giliran berikutnya segera dimulai.</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>Giliranmu mengambil kartu dari {giver}.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>Giliran {taker} mengambil kartu darimu.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>Giliran {taker} mengambil kartu dari {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>Kamu punya {count} kartu.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>Kamu sudah aman.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player} punya {count} kartu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} sudah aman.</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>Belum ada pasangan kartu di meja.</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>Kamu sudah meletakkan {cards:pair}.</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>{player} sudah meletakkan {cards:pair}.</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>Sekarang gantian {player}, ya.</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>Kartunya tetap rahasia sampai giliranmu tiba.</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>Itu rahasia {player}, jadi hanya ditampilkan di layar.</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>Ini untuk {player}.</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>Agar kartumu dibacakan, tekan {key}.</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>Selamat datang kembali.</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>Tidak ada permainan tersimpan untuk dilanjutkan.</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>Kartu belum dibagikan. Mulai permainan dulu, ya.</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>Ini kalimat pertama.</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>Ini kalimat terbaru.</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>Kalau sudah siap, tekan Enter atau Lanjut.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>Tekan Enter untuk main lagi.</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>Tekan {key} untuk mendengar kartu barumu.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>Yang lain jangan mengintip, ya.</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>Suara ini terdengar oleh semua orang, jadi kartumu tetap dirahasiakan.</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>Kartumu otomatis diacak sebelum ada yang mengambil.</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>Permainan dijeda. Tekan Enter atau Lanjut.</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>Permainan dijeda. Tekan sakelarmu.</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>Kamu bisa langsung ke akhir kalau sudah aman.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>sapi | the: kartu sapi | short: kartu sapi | many: sapi | pair: sepasang sapi | two: dua ekor sapi</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>singa | the: kartu singa | short: kartu singa | many: singa | pair: sepasang singa | two: dua ekor singa</translation>
    </message>
    <message>
        <source>camel | the: a camel | your: your camel | many: camels</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>unta | the: kartu unta | short: kartu unta | many: unta | pair: sepasang unta | two: dua ekor unta</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>penguin | the: kartu penguin | short: kartu penguin | many: penguin | pair: sepasang penguin | two: dua ekor penguin</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>kura-kura | the: kartu kura-kura | short: kartu kura-kura | many: kura-kura | pair: sepasang kura-kura | two: dua ekor kura-kura</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>jerapah | the: kartu jerapah | short: kartu jerapah | many: jerapah | pair: sepasang jerapah | two: dua ekor jerapah</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>lebah | the: kartu lebah | short: kartu lebah | many: lebah | pair: sepasang lebah | two: dua ekor lebah</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>domba | the: kartu domba | short: kartu domba | many: domba | pair: sepasang domba | two: dua ekor domba</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>buaya | the: kartu buaya | short: kartu buaya | many: buaya | pair: sepasang buaya | two: dua ekor buaya</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>kuda | the: kartu kuda | short: kartu kuda | many: kuda | pair: sepasang kuda | two: dua ekor kuda</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ikan paus | the: kartu ikan paus | short: kartu ikan paus | many: ikan paus | pair: sepasang ikan paus | two: dua ekor ikan paus</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ayam | the: kartu ayam | short: kartu ayam | many: ayam | pair: sepasang ayam | two: dua ekor ayam</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>siput | the: kartu siput | short: kartu siput | many: siput | pair: sepasang siput | two: dua ekor siput</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>pisang | the: kartu pisang | short: kartu pisang | many: pisang | pair: sepasang pisang | two: dua pisang</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>wortel | the: kartu wortel | short: kartu wortel | many: wortel | pair: sepasang wortel | two: dua wortel</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>stroberi | the: kartu stroberi | short: kartu stroberi | many: stroberi | pair: sepasang stroberi | two: dua stroberi</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>keju | the: kartu keju | short: kartu keju | many: keju | pair: sepasang keju | two: dua potong keju</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>anggur | the: kartu anggur | short: kartu anggur | many: anggur | pair: sepasang anggur | two: dua tangkai anggur</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>pizza | the: kartu pizza | short: kartu pizza | many: pizza | pair: sepasang pizza | two: dua pizza</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>brokoli | the: kartu brokoli | short: kartu brokoli | many: brokoli | pair: sepasang brokoli | two: dua brokoli</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>telur ceplok | the: kartu telur ceplok | short: kartu telur ceplok | many: telur ceplok | pair: sepasang telur ceplok | two: dua telur ceplok</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>es krim | the: kartu es krim | short: kartu es krim | many: es krim | pair: sepasang es krim | two: dua es krim</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>roti | the: kartu roti | short: kartu roti | many: roti | pair: sepasang roti | two: dua roti</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>semangka | the: kartu semangka | short: kartu semangka | many: semangka | pair: sepasang semangka | two: dua semangka</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>jagung | the: kartu jagung | short: kartu jagung | many: jagung | pair: sepasang jagung | two: dua jagung</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>biskuit | the: kartu biskuit | short: kartu biskuit | many: biskuit | pair: sepasang biskuit | two: dua biskuit</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah senang | the: kartu wajah senang | short: kartu wajah senang | many: wajah senang | pair: sepasang wajah senang | two: dua wajah senang</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah sedih | the: kartu wajah sedih | short: kartu wajah sedih | many: wajah sedih | pair: sepasang wajah sedih | two: dua wajah sedih</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah marah | the: kartu wajah marah | short: kartu wajah marah | many: wajah marah | pair: sepasang wajah marah | two: dua wajah marah</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah kaget | the: kartu wajah kaget | short: kartu wajah kaget | many: wajah kaget | pair: sepasang wajah kaget | two: dua wajah kaget</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah mengantuk | the: kartu wajah mengantuk | short: kartu wajah mengantuk | many: wajah mengantuk | pair: sepasang wajah mengantuk | two: dua wajah mengantuk</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah takut | the: kartu wajah takut | short: kartu wajah takut | many: wajah takut | pair: sepasang wajah takut | two: dua wajah takut</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah jenaka | the: kartu wajah jenaka | short: kartu wajah jenaka | many: wajah jenaka | pair: sepasang wajah jenaka | two: dua wajah jenaka</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah penuh sayang | the: kartu wajah penuh sayang | short: kartu wajah penuh sayang | many: wajah penuh sayang | pair: sepasang wajah penuh sayang | two: dua wajah penuh sayang</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah kurang sehat | the: kartu wajah kurang sehat | short: kartu wajah kurang sehat | many: wajah kurang sehat | pair: sepasang wajah kurang sehat | two: dua wajah kurang sehat</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah malu | the: kartu wajah malu | short: kartu wajah malu | many: wajah malu | pair: sepasang wajah malu | two: dua wajah malu</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah tenang | the: kartu wajah tenang | short: kartu wajah tenang | many: wajah tenang | pair: sepasang wajah tenang | two: dua wajah tenang</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah bangga | the: kartu wajah bangga | short: kartu wajah bangga | many: wajah bangga | pair: sepasang wajah bangga | two: dua wajah bangga</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>wajah bingung | the: kartu wajah bingung | short: kartu wajah bingung | many: wajah bingung | pair: sepasang wajah bingung | two: dua wajah bingung</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>angka {count} | the: kartu angka {count} | short: kartu angka {count} | many: angka {count} | pair: sepasang angka {count} | two: dua kartu angka {count}</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>sekop</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>hati</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>wajik</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>keriting</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>dua {suit} | the: kartu dua {suit} | short: dua {suit} | many: angka dua | pair: sepasang angka dua | two: dua kartu angka dua</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>tiga {suit} | the: kartu tiga {suit} | short: tiga {suit} | many: angka tiga | pair: sepasang angka tiga | two: dua kartu angka tiga</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>empat {suit} | the: kartu empat {suit} | short: empat {suit} | many: angka empat | pair: sepasang angka empat | two: dua kartu angka empat</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>lima {suit} | the: kartu lima {suit} | short: lima {suit} | many: angka lima | pair: sepasang angka lima | two: dua kartu angka lima</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>enam {suit} | the: kartu enam {suit} | short: enam {suit} | many: angka enam | pair: sepasang angka enam | two: dua kartu angka enam</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>tujuh {suit} | the: kartu tujuh {suit} | short: tujuh {suit} | many: angka tujuh | pair: sepasang angka tujuh | two: dua kartu angka tujuh</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>delapan {suit} | the: kartu delapan {suit} | short: delapan {suit} | many: angka delapan | pair: sepasang angka delapan | two: dua kartu angka delapan</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>sembilan {suit} | the: kartu sembilan {suit} | short: sembilan {suit} | many: angka sembilan | pair: sepasang angka sembilan | two: dua kartu angka sembilan</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>sepuluh {suit} | the: kartu sepuluh {suit} | short: sepuluh {suit} | many: angka sepuluh | pair: sepasang angka sepuluh | two: dua kartu angka sepuluh</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>jack {suit} | the: kartu jack {suit} | short: jack {suit} | many: jack | pair: sepasang jack | two: dua kartu jack</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>ratu {suit} | the: kartu ratu {suit} | short: ratu {suit} | many: ratu | pair: sepasang ratu | two: dua kartu ratu</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>raja {suit} | the: kartu raja {suit} | short: raja {suit} | many: raja | pair: sepasang raja | two: dua kartu raja</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>as {suit} | the: kartu as {suit} | short: as {suit} | many: as | pair: sepasang as | two: dua kartu as</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>apel | the: kartu apel | short: kartu apel | many: apel | pair: sepasang apel | two: dua apel</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>bebek | the: kartu bebek | short: kartu bebek | many: bebek | pair: sepasang bebek | two: dua ekor bebek</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>rumah | the: kartu rumah | short: kartu rumah | many: rumah | pair: sepasang rumah | two: dua rumah</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>ikan | the: kartu ikan | short: kartu ikan | many: ikan | pair: sepasang ikan | two: dua ekor ikan</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>pohon | the: kartu pohon | short: kartu pohon | many: pohon | pair: sepasang pohon | two: dua pohon</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>mobil | the: kartu mobil | short: kartu mobil | many: mobil | pair: sepasang mobil | two: dua mobil</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>bulan | the: kartu bulan | short: kartu bulan | many: gambar bulan | pair: sepasang gambar bulan | two: dua gambar bulan</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>kupu-kupu | the: kartu kupu-kupu | short: kartu kupu-kupu | many: kupu-kupu | pair: sepasang kupu-kupu | two: dua ekor kupu-kupu</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>perahu | the: kartu perahu | short: kartu perahu | many: perahu | pair: sepasang perahu | two: dua perahu</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>bunga | the: kartu bunga | short: kartu bunga | many: bunga | pair: sepasang bunga | two: dua bunga</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>payung | the: kartu payung | short: kartu payung | many: payung | pair: sepasang payung | two: dua payung</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>bola pantai | the: kartu bola pantai | short: kartu bola pantai | many: bola pantai | pair: sepasang bola pantai | two: dua bola pantai</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>matahari | the: kartu matahari | short: kartu matahari | many: matahari | pair: sepasang matahari | two: dua matahari</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>Joker | the: kartu Joker | short: Joker</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>Bu Klepon | the: kartu Bu Klepon | short: kartu Bu Klepon | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>Pak Onde | the: kartu Pak Onde | short: kartu Pak Onde | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>Raja Donat | the: kartu Raja Donat | short: kartu Raja Donat | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>s h w k</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>{name} | the: kartu {name} | short: kartu {name} | many: kartu {name} | pair: sepasang kartu {name} | two: dua kartu {name}</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>gambar berstiker {sticker} | the: gambar berstiker {sticker} | short: gambar berstiker {sticker} | many: gambar berstiker {sticker} | pair: sepasang gambar berstiker {sticker} | two: dua gambar berstiker {sticker}</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>gambar kejutan | the: gambar kejutan | short: gambar kejutan | many: gambar kejutan | pair: sepasang gambar kejutan | two: dua gambar kejutan</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>tempat kosong, kalau tidak ada yang sama, {place} dari {count}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>rahasia, {place} dari {count}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>kartu {place} dari {count}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>{card:pair}, {place} dari {count}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}, {place} dari {count}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, {maid}, {place} dari {count}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, mungkin {maid}, {place} dari {count}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>Cuma satu</translation>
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
        <translation>Rubi | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>Gembul | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>Moli | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>Bruno | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>Kiki | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>Pandu | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>Nala | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>Dodo | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hihihi! Ekorku geli!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Aku punya banyak akal, lho!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Tok, tok, tok! Ini aku!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Aku jago sembunyi. Nah, ini aku!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hihihi! Aku suka bercanda.</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Aku sedang berjinjit. Kedengaran, tidak?</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Hohoho! Sudah waktunya makan madu?</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Perutku keroncongan!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Siapa mau dipeluk beruang?</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Hoaam! Aku mau tidur sebentar.</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Aduh, tanganku lengket kena madu!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Wah, ada bau martabak manis!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Meong! Aku suka bermain.</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Meong, meong. Nyaman sekali!</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Kumisku bagus, kan?</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Aku baru saja cuci kaki.</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Itu gulungan benang, ya?</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Asyik, ada tempat untuk berjemur!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Guk, guk! Kamu sahabatku.</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Ekorku bergoyang terus!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Ada yang mau main bola?</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Endus, endus! Ada bau kartu kembar!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Tulangku tadi kusimpan di mana, ya?</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Hari ini seru sekali!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Hap, hap! Lihat telingaku yang panjang!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Kriuk! Aku suka wortel.</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Kamu bisa goyang hidung, tidak?</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Aku tidak bisa diam!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Ayo, lomba lompat!</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Ekorku lembut seperti kapas!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Uhu, uhu! Aku bisa melihatmu!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Sebentar, aku pikir dulu.</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Aku pernah membacanya di buku.</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Aku tidak tidur semalaman!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Aku suka menghitung bintang.</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Lihat, kepalaku bisa berputar!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Toet, toet! Itu bunyi belalaiku!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Bum, bum! Aku datang!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Aku selalu ingat teman-temanku.</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Kipas, kipas! Telingaku lebar!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Siapa mau main air? Byur!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Ha, ha, hacih! Wah, aku bersin!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Kung, kong! Lompatanku tinggi sekali!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Kecipak, kecipuk! Aku suka genangan air.</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>La, la, la! Ayo, ikut bernyanyi!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Itu lalat, ya? Sedap!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Semoga hari ini hujan!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Kakiku basah semua!</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>Cilukba!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>Sampai jumpa!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>Tadi {maid} bertamu ke rumahku!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tadi aku dapat {maid:the}!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tadi aku kedatangan tamu!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>Pilih satu!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ambil satu kartu!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ayo, pilih!</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>Pilih satu, {you}!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ambil satu kartu, {you}!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ayo, pilih, {you}!</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>Pilih satu kartu dari {giver}.</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ambil satu kartu dari {giver}.</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Pilih salah satu kartu {giver}.</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>Itu {player}!</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>Santai saja. Kalau sudah siap, pilih kartu mana saja.</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>Tekan panah untuk mendengar kartu. Tekan Enter pada kedua kartu yang sama.</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>Cari kembarannya atau tempat kosong dengan tombol panah. Lalu tekan Enter.</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>Tekan Enter.</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>{giver} cekikikan!</translation>
    </message>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>Ayo, latihan! Dua kartu yang sama jadi sepasang.</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>Kalau kartumu habis, kamu aman.</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>Sentuh dua-duanya, atau pakai tombol panah dan Enter.</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>Sentuh dua-duanya.</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Sentuh kartu yang sama.</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Kalau tidak ada, taruh di tempat kosong.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>Giliranmu. {giver} menyodorkan kartunya. Sentuh salah satu, atau tekan Enter.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>Giliranmu. {giver} menyodorkan kartunya. Sentuh salah satu.</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>Pintar! Sekarang giliran teman-teman.</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>Sekarang, coba oper {maid:the} ke temanmu!</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>Aku {player}. Buka kartuku</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>Ganti pemain</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>Kamu mengambil {card:the}. Cocok! Kamu meletakkan {card:pair}.</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu dapat {card:the}, dan ada kembarannya! Kamu meletakkan {card:pair}.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu menarik {card:the}. Jadilah {card:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>Kamu mengambil {card:the}. Kali ini belum cocok.</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu dapat {card:the}. Belum ada kembarannya.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu menarik {card:the}, lalu menyimpannya.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>{taker} mengambil {card:the} darimu.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} menarik {card:the} darimu.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} dapat {card:the} darimu.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} mengambil {card:the} darimu, lalu meletakkan {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} menarik {card:the} darimu. Jadilah {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} dapat {card:the} darimu, lalu menaruh {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} mengambil kartu dari {giver}, lalu meletakkan {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} menarik satu kartu dari {giver}. Jadilah {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} dapat satu kartu dari {giver}, lalu menaruh {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>{taker} mengambil kartu dari {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} memilih salah satu kartu {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} dapat satu kartu dari {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>{taker} mengambil kartu {place:ordinal} dari {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} menarik kartu {place:ordinal} dari {giver}.</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} memilih kartu {place:ordinal} dari {giver}.</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>Kartu itu cocok dengan kartu {partner:ordinal} milik {taker}: {card:pair}.</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kartu itu cocok dengan kartu {partner:ordinal} milik {taker}, jadi dia meletakkan {card:pair}.</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Dengan kartu {partner:ordinal} milik {taker}, jadilah {card:pair}.</translation>
    </message>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>Kamu memilih kartu {place:ordinal}.</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>Kejutan! Kamu dapat {maid:the}.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>Terbang tinggi bersama balon-balon!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Lihat, kue pestanya besar sekali!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Wus, kita meluncur ke bintang-bintang!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Lihat, ada pelangi dan awan empuk!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Hore, pawainya datang!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Waktunya minum teh dan makan kue!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Ada musik! Ayo, menari!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Lihat, kadonya besar sekali!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Tiup balon</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Tiup lilin</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Luncurkan roket</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Warnai pelangi</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Jalankan kereta</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Tuang teh</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Putar musik</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Buka kado</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>Wah! Sekali lagi!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>Kejutan! Lihat, ada apa ini? {toy}!</translation>
    </message>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>Lihat Semua Kartu</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>Kartu awalmu</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>Kartu awal {player}</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>Terima kasih sudah bermain! Sekarang kita istirahat, ya. Dadah!</translation>
    </message>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>Ini permainan terakhir kita hari ini. Selamat bermain!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>Dadah</translation>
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
        <translation>{most} atau {last}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>Hanya {most} orang yang bisa main sekaligus. Minta satu pemain istirahat dulu.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>Siapa yang ikut main?</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>Pilih permainan.</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>Ini permainan kartu Bu Klepon.</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>Tekan Tab untuk berpindah, dan Enter untuk memilih.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Tekan untuk pindah tempat.</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>{player} ikut main!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} istirahat dulu.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>Bahasa Indonesia</translation>
    </message>
    <message>
        <source>classic</source>
        <extracomment>Never shown. Which odd card families in your language play with. Write one of these as it is: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).</extracomment>
        <translation>joker</translation>
    </message>
</context>
<context>
    <name>Little</name>
    <message>
        <source>You deal the cards.</source>
        <extracomment>The first sentence of a game.</extracomment>
        <translation>Kamu membagikan kartu.</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu yang membagi kartu.</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu mengacak dan membagikan kartu.</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>Kamu menemukan {cards:pair}!</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu dapat {cards:pair}!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu menaruh {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>{player} menemukan {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} dapat {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} menaruh {cards:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>Kamu mengambil {card:the}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu dapat {card:the}.</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu memilih {card:the}.</translation>
    </message>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>{taker} memilih kartu dari {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} mengambil kartu {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} dapat kartu dari {giver}.</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>{player} menemukan {card:two}!</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} punya {card:pair}!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} dapat {card:two}!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>{player} sudah aman!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Sekarang {player} aman!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Lihat, {player} sudah aman!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Kartumu habis. Kamu aman! Hore!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Habis semua! Kamu aman! Hore!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu berhasil! Kamu aman!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>Giliranmu.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>Giliran {taker}.</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>{player}, bantu {taker} memilih, ya!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>Sudah siap untuk pestamu?</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>{maid:Plain} datang bertamu ke rumahmu!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>{maid:Plain} datang bertamu ke rumah {player}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{maid:The} ada pada {player}.</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>Kalian semua bintangnya!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>{players} jadi bintangnya!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>Kamulah bintangnya!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>{player} jadi bintangnya!</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>nol</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>satu</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tiga</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>empat</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>lima</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>enam</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tujuh</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>delapan</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>sembilan</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>sepuluh</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>sebelas</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua belas</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tiga belas</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>empat belas</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>lima belas</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>enam belas</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tujuh belas</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>delapan belas</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>sembilan belas</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh satu</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh dua</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh tiga</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh empat</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh lima</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh enam</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>dua puluh tujuh</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>{maid:Plain} sudah pindah!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>{maid:Plain} sudah pindah dari tanganmu!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>Jangan-jangan itu {maid}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>Eh, {maid} kembali lagi!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>Kartumu tinggal satu!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>Kartu {player} tinggal satu!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>Sekarang tinggal kamu dan {player}.</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>Sekarang tinggal {player} dan {rival}.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>Ayo Pesta</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>Bu Klepon</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>Si Kecil</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>Old Maid</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>Lanjutkan</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>{player} membagikan kartu.</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} yang membagi kartu.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} mengacak dan membagikan kartu.</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>Kamu membagikan kartu, dan kamu dapat {count}.</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu yang membagi kartu. Kartumu ada {count}.</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu mengacak dan membagikan kartu. Kamu dapat {count}.</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>{player} membagikan kartu, dan kamu dapat {count}.</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} yang membagi kartu. Kartumu ada {count}.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} mengacak dan membagikan kartu. Kamu dapat {count}.</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>Kartu {player} habis. {player} aman!</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} tidak punya kartu lagi. {player} aman!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Semua kartu {player} sudah habis. {player} aman!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Kartumu habis. Kamu aman!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Semua kartumu sudah habis. Kamu aman!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu berhasil menghabiskan kartu. Kamu aman!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>Kali ini {maid:the} ada pada {player}. Yang lain aman!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Permainan selesai. Kali ini {player} yang dapat {maid:the}. Yang lain aman!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Selesai! Kali ini {maid} mampir ke rumah {player}. Yang lain aman!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>Kali ini {maid} ada padamu. Dia datang untuk menyapa! Yang lain aman!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kali ini {maid} mampir ke rumahmu. Dia ingin jadi temanmu! Yang lain aman!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kali ini kamu kedatangan {maid}. Tamu yang lucu, ya! Yang lain aman!</translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>Kamu dapat {maid:the}!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>Kartumu belum ada yang cocok.</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>Kartu {player} belum ada yang cocok.</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>Kamu meletakkan {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Kamu menemukan {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Kamu langsung dapat {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} meletakkan {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} menemukan {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} langsung dapat {count} pasang kartu: {cards:many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>keempat {card:many}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>Giliranmu. Ambil kartu terakhir {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>Giliranmu. {giver} punya {count} kartu. Pilih satu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Giliranmu. Ambil satu dari {count} kartu {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Giliranmu. {giver} menyodorkan {count} kartu. Ambil satu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>Giliran {taker}. Ambil kartu terakhir {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>Giliran {taker}. {giver} punya {count} kartu. Pilih satu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Giliran {taker}. Ambil satu dari {count} kartu {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Giliran {taker}. {giver} menyodorkan {count} kartu. Ambil satu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>{card:The} milikmu adalah {maid}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card:The} milikmu mungkin saja {maid}.</translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>Kamu boleh menonton, atau langsung ke akhir.</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>Yang disembunyikan adalah {hidden:the}, jadi {card:the} tidak punya kembaran.</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{maid:The} ada padamu, jadi kamu menang!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{player} memegang {maid:the}, dan menang!</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>Tadi {taker} mengambil {card:the} darimu.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>Kartumu</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>Tengah meja</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>Kartu {player}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>Diambil darimu</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>Meja</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>Acak, acak, acak!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>Sentuh salah satu kartumu.</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>{maid:The} memang cuma ada satu.</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>Ayo, kita coba bersama.</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>Coba yang ini!</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>Kamu mengambil {card:the}. Punya yang seperti itu?</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu dapat {card:the}. Ada kembarannya?</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Kamu memilih {card:the}. Ada yang sama?</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>Cari sepasang lagi!</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Cari dua lagi!</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ayo, sepasang lagi!</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>Sodorkan kartumu ke {taker}!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Angkat kartumu untuk {taker}!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Biarkan {taker} memilih kartumu!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>{card:Two}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{card:Pair}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ya, {card:two}!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>Belum ada yang sama.</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Belum ada kembarannya.</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Simpan dulu, ya.</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>{you}!</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>Selipkan {maid:dia/dia/gambarnya} di antara kartumu.</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>Giliranmu. Cocokkan angka dengan banyaknya benda!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>Giliranmu. Cari dua kartu yang sama!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>{player}, sekarang giliranmu!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>Kamu dapat {maid:the} lagi!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>Kamu dapat {maid:the}!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>Ayo, hitung bersama: {numbers}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>Ini rahasiamu, ya!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>Itu {card:the}.</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>Pilih kartu yang ada bintangnya.</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>Mana dua kartu yang menunjukkan {count}?</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>Coba cari {card:two}!</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>Lihat baik-baik. Ada yang sama?</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>Belum ada yang sama. Taruh di tempat kosong.</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>Coba yang ini: kartu {place:ordinal}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Ctrl = Control
Esc = Escape
Your turn = Yore turn</source>
        <extracomment>Never shown. What every voice must say in other words, one to a line. Write your own list, or &quot;(none)&quot;. &quot;#&quot; stands for a number: &quot;# cartes = {number:cardinal-feminine} cartes&quot;.</extracomment>
        <translation>Ctrl = Kontrol
Esc = es-kép
Escape = es-kép
MB = megabita
KB = kilobita
Wi-Fi = waifai
QR = kiu ar
jack = jek
Jack = Jek
Old Maid = Old Meid
Le Vieux Garçon = Le Viu Garsong</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>Onde = On-dé
hore = ho-ré
Hore = Ho-ré
headphone = hédfon
Headphone = Hédfon
mouse = maus
Mouse = Maus
keyboard = kibord
Keyboard = Kibord
speaker = spiker
Speaker = Spiker
browser = brauser
Browser = Brauser
file = fail
File = Fail
pizza = pitsa
Braille = Brail
Home = Hom
Windows = Windos
Piper = Paiper
Python = Paiton
Chrome = Krom</translation>
    </message>
</context>
</TS>
