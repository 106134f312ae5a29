<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>Jozi zako: {cards:many}.</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>{player}: {cards:many}.</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>Zamu yako. {giver} ana {count}.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>Zamu ya {taker}. {giver} ana {count}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>Unapata {card:the}.</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>{taker} achukua kwa {giver}.</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>Karata {place:nth}.</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>Pamoja na karata {partner:nth}.</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>{card:Pair}.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>Maktaba ya mfumo {library} haipo. Kwenye Debian au Ubuntu, endesha: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>Hakuna skrini ya kufungulia dirisha. Anzisha mchezo kwenye eneo-kazi, au weka DISPLAY.</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Dirisha: skrini na maktaba zake zipo.</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sauti: haikupatikana. Unganisha spika au hedfoni, kisha angalia mipangilio ya sauti ya kompyuta.</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sauti: haijibu. Hali hii ikiendelea, sakinisha mchezo upya.</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>Sauti: bado inakaguliwa.</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sauti: inafanya kazi.</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>Sauti za {language}: {count}.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Sauti za {language}: hakuna. Sakinisha espeak-ng.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Sauti za {language}: hakuna. Ongeza moja katika mipangilio ya matamshi ya kompyuta.</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Kisoma skrini: kimewashwa. Kama sivyo, bonyeza F2.</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Kisoma skrini: hakijawashwa. Kama unakitumia, bonyeza F2.</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>Fonti: sakinisha fonti ya {languages}, kwa mfano mojawapo ya fonti za Noto.</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Fonti: lugha zote zinaweza kuonyeshwa.</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Kuhifadhi: kunafanya kazi, katika {folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Kuhifadhi: haiwezekani kuandika chochote. Ongeza nafasi kwenye diski, au ruhusu kuandika katika {folder}</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>Mchezo Mpya</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>Madokezo na Maswali</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>Zima sauti</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>Simu</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>Rudia Mgawo Huu</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>Gawa kwa Namba</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>Menyu</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>Ondoka</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>Chukua Karata Hii</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>Nichagulie</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>Changanya Karata</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>Ruka hadi Mwisho</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>Dokezo</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>Taja Karata Zangu</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>Zamu ya Nani?</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>Hesabu Karata za Wote</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>Cheza na Kichezeo</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>Taja Jozi</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>Sema Tena</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Sentensi Iliyopita</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Sentensi Ijayo</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>Kuza</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>Punguza</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Sema Haraka</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Sema Polepole</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>Skrini Nzima</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>Ongeza Sauti Asilia</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>Badilisha Msemaji</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>Wazazi</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>Jinsi ya Kucheza</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>Kagua Kompyuta Hii</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>Vitufe</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>Mipangilio</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck hutumika na --variant pictures pekee</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--resume huendeleza mchezo, kwa hiyo haiwezi pia kugawa mpya</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>tumia --person hadi mara {most}, kwa majina tofauti</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--people ni sehemu ya --players: tumia 1 hadi {most}</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>seti hii haitoshi: ongeza --ranks, au tumia --players kuanzia 2 hadi {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>{value} si sahihi; tumia NAME:LANG:WAY, yaani jina la hadi herufi {most}, lugha ({languages}) na njia ya kucheza ({ways})</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>{value} si sahihi; tumia HOST:PORT ya mtandao wako wa nyumbani, kama {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>Cheza Bi Kashata. Kila chaguo hutumika mara hii tu, na halibadilishi mipangilio iliyohifadhiwa.</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>{least} hadi {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>{value} si sahihi; tumia {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>cheza mgawo wenye namba hii</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>wachezaji wangapi ni watu</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ongeza mtu, pamoja na lugha yake na njia yake ya kucheza</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>anwani ya kuunganisha simu; mlango 0 huchagua mlango wowote</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>endelea na mchezo uliohifadhiwa</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>idadi ya wachezaji</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>aina ya mchezo</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>cheza kwa seti (pictures, animals, food, feelings, counting), folda ya picha au faili ya seti</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>andaa seti ya kuchapisha, kisha uondoke</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>karatasi ya kuchapishia</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>karata za kuchapisha</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>kiasi cha wino wa kutumia</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>idadi ya aina za karata au picha katika seti</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>upande ambao mchezaji huchukua karata</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>jinsi wanyama wanavyonyoosha karata zao</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>lugha</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>rangi</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ukubwa wa karata na maandishi</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>msemaji</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>kasi ya hatua kufuatana</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ongeza kila sentensi kwenye faili hii</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>hifadhi faili za mchezo katika folda hii</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>eleza kinachofanya kazi kwenye kompyuta hii</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>{value} si seti wala folda; tumia folda, au {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>Hapana, Rudi</translation>
    </message>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>Mchezo wako uliopita haujaisha. Uanze mpya?</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>Maliza Mchezo Ule</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>Ndiyo, Ondoa</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>Baadhi ya mabadiliko hayajahifadhiwa. Uondoke na kuyapoteza?</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>Ndiyo, Ondoka</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>Je, unatumia kisoma skrini?</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>Kama hutumii, bonyeza Enter. Kama unatumia, bonyeza Tab kisha Enter.</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>Hapana, Mchezo Useme</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>Ndiyo, Kisoma Skrini Kiseme</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>Hiyo ni programu ya watu wasioona, kama NVDA au JAWS.</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Pedi ya mwelekeo au kijiti cha kushoto</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Kijiti cha kushoto</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Kijiti cha kulia</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Kifyatulio cha kushoto</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Kifyatulio cha kulia</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Kitufe cha juu kushoto</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Kitufe cha juu kulia</translation>
    </message>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>Kitufe {name}</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>Kitufe cha nyuma {number}</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>Namba ya mgawo</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>Cheza Mgawo Huu</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>Hiyo si namba ya mgawo. Tumia namba kamili kuanzia 1 hadi {most}.</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>Namba ileile hugawa karata zilezile kila mara.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>Wanyama</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>Vyakula</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>Hisia</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>Kuhesabu</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>Vitu vya kila siku</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>Picha zetu</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Jozi za kwanza</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Unagawiwa karata kumi na tatu. Unaziona jozi?</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Ulikuwa na karata tatu za namba tisa. Mbili ni jozi, na moja inabaki mkononi mwako.</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Jozi</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>{rose} ameketi kushoto kwako, na anakunyooshea karata sita. Unachagua ya tatu.</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Ulikuwa na karata tano, na sasa una nne. Kwa kila jozi, unakaribia kuwa salama.</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Hakuna jozi</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Unachukua karata kwa {rose}. Kisha {june}, aliye kulia kwako, anachukua moja kwako.</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{june} hakupata jozi, kwa hiyo {june} anabaki na karata hiyo ya malkia. Malkia wawili wangekuwa wamewekwa chini, wa tatu angekuwa {maid}.</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>Kuruka mchezaji</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>{rose} hana karata, yuko salama. Kwa hiyo unachukua kwa {walt}.</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Wote wanamruka {rose}, na ni zamu yako tena.</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>Wawili wa mwisho</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Ni wewe na {walt} tu mliobaki na karata, na ni zamu yako.</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Kama {walt} angeanza, huenda {walt} angechagua karata yako ya malkia.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>Nyuma</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>Funga</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>Ongeza Mtu</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>Tayari</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>Wachezaji wa kompyuta</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>Tumieni hedfoni moja</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Pokezaneni hedfoni, ili kila mtu asikie karata zake.</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>Onyesha karata za wote</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Kila mtu anaona karata zote, ili kujifunza.</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>Wa kike</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>Wa kiume</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>Bila kutaja</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>Sawa na ya mchezo</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>Mtu huyu ni</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Lugha nyingi hubadilisha maneno kulingana na hili.</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>Mnyama</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>Jina hilo ni refu mno. Tumia herufi zisizozidi {most}.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>Mtu mwingine ana jina hilo. Chagua jingine.</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Mbweha</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Dubu</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Paka</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Mbwa</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Sungura</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Bundi</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Tembo</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Chura</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>Jina</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>Matamshi ya Jina</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>Andika {player} jinsi linavyotamkwa, kama Joji badala ya George. Ni kwa ajili ya sauti tu.</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>Jina linavyotamkwa</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>imewashwa</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>imezimwa</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>kitufe</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>imechaguliwa</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>haijachaguliwa</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>tupu</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>kisanduku cha maandishi</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>kitelezi</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>Malkia</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Malkia mmoja anatolewa, kwa hiyo mmoja anabaki bila jozi.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>Picha</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Tafuta picha zinazofanana. Bi Kashata ana karata yake mwenyewe.</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>Jozi za rangi</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Jozi lazima ifanane rangi pia. Malkia wa shupaza ndiye anayebaki.</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Malkia wote wamo, na jokeri mmoja ndiye asiye na jozi.</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>Bwana Ufuta</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Ghulamu wa shupaza ndiye ghulamu pekee, kwa hiyo anabaki.</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>Mfalme Cheko</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Mfalme wa shupaza ndiye mfalme pekee, kwa hiyo anabaki.</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>Karata ya siri</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Karata moja inafichwa, kwa hiyo hakuna ajuaye ipi itabaki.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>Rahisi</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Wanyama hawachanganyi karata zao, kwa hiyo unaweza kumfuatilia Bi Kashata.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>Wastani</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Wanyama wanachanganya karata zao kila mara.</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>Ngumu</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Wanyama wanamsogeza Bi Kashata mahali unapochagua mara nyingi.</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>Chukua kushoto</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Kisha mchezaji aliye kulia kwako anachukua kwako.</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>Chukua kulia</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Kisha unamnyooshea karata zako mchezaji aliye kushoto kwako.</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>Ujanja wa wanyama</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>Unachukua karata kwa nani</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Kila ukichukua karata, unatafuta jozi mwenyewe mkononi mwako.</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>Vicheko vinamfichua Bi Kashata</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Mnyama anaweza kucheka ukielekeza kwenye karata ya Bi Kashata.</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>Aina ya mchezo</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>Tafuta jozi mwenyewe</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>Taja karata pia kwa</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Kila karata inatajwa tena, kwa lugha unayojifunza.</translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Katika Wadogo tu</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Katika kila mchezo</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Kamwe</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>Aina %n ya karata</numerusform>
            <numerusform>Aina %n za karata</numerusform>
        </translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>Ukubwa wa seti</translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>Mchezo uliopita, Bi Kashata alibaki kwako.</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>Mchezo uliopita, Bi Kashata alibaki kwa {player}.</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Aliyeshindwa ndiye anayegawa</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Anayebaki na Bi Kashata anashinda</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Wengine bado wako salama, kwa hiyo hakuna anayeshindwa.</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>Picha za karata</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>Kwa wazazi</translation>
    </message>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>{count:Plain} mara {other}?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>Fungua</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>Andika majibu yote mawili, moja baada ya jingine.</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Taji la dhahabu!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia ya sherehe!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia ya haramia!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Taji la maua!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia ya mazingaombwe!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia ya mpishi!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia ya mpanda farasi!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Kofia yenye pangaboi!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Bila kofia!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Una mmoja wa malkia watatu, na yeyote kati yao anaweza kuwa {maid}.</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Wamebaki malkia watatu, na yeyote kati yao anaweza kuwa {maid}.</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>Karata zinaonyesha kwamba {players} ana malkia.</numerusform>
            <numerusform>Karata zinaonyesha kwamba {players} wana malkia mmoja kila mmoja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>Karata zinaonyesha kwamba {players} hana malkia.</numerusform>
            <numerusform>Karata zinaonyesha kwamba {players} hawana malkia.</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>Bado hatujui {maid} yuko kwa nani.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>Jozi zinaonyesha kwamba {maid} yuko kwako, au kwa {players}.</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>{maid:Plain} hayuko kwako, basi lazima yuko kwa {players}.</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>{players} alichukua {maid:the} kwako, na bado hajaitoa.</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>Tuliona {maid} alikokwenda. Sasa yuko kwa {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>Jozi zinaonyesha kwamba {maid} yuko kwa {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>Jozi zinaonyesha kwamba mojawapo ya karata zako ni {maid}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>{maid:Plain} yuko kwako.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>{maid:Plain} yuko kwako: ni {card:your}.</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>Ukipata malkia mwingine, utaweza kuwaweka chini wote wawili.</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>Unaweza kuchagua karata yoyote ya {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>Usichukue karata {places:nth}.</numerusform>
            <numerusform>Usichukue karata {places:nth}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>Karata {places:nth} inafaa kuchaguliwa.</numerusform>
            <numerusform>Karata {places:nth} zinafaa kuchaguliwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>Angalia: {giver} hupenda kumsogeza {maid} mahali unapochagua mara nyingi.</translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>Kicheko kinaweza kuwa ujanja tu.</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>Onyesha karata moja moja. {giver} akicheka, usichukue hiyo.</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>Chagua karata yoyote. Ni bahati tu!</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>Mchezo wa karata kubwa unaosimulia kila hatua kwa sauti.</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>Mchezo umefunguliwa. Ufunge, kisha ujaribu tena.</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>Mchezo huu unahitaji Windows 10 ya biti 64, au mpya zaidi.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Koma</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Nukta</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Jumlisha</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Toa</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>Sogea Kushoto</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>Sogea Kulia</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>Badilisha Vitufe</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>Vitufe vya Kawaida</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>Bonyeza kitufe unachotaka kwa kazi hii.</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>Mchezo unahitaji kitufe hicho. Bonyeza kingine, au Escape.</translation>
    </message>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Mishale, Home, End au tarakimu: pitia karata</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Enter au Space: chukua karata hii, au endelea</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Tab: nenda kwenye karata zako, vitufe na wachezaji</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Escape: nyamazisha na usitishe, au rudi nyuma</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>Ctrl peke yake: ruka kinachosemwa</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>{key}: {command}</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>Bado hakuna sauti asilia ya lugha hii.</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Kokoro&quot;.</extracomment>
        <translation>Pakua {name}</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>Imesimamishwa. Ukijaribu tena, upakuaji utaendelea ulipoishia.</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>Sauti mpya iko tayari.</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>Sauti hazipatikani. Angalia intaneti, kisha ujaribu tena. Bado unaweza kucheza.</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>Faili iliyopakuliwa imeharibika, kwa hiyo haikuhifadhiwa. Tafadhali jaribu tena.</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>Sauti haikuweza kuhifadhiwa. Huenda diski imejaa.</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Piper haikuweza kusakinishwa. Bado unaweza kucheza.</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>Sauti yako asilia bado ipo, lakini Piper, inayoitoa, lazima isakinishwe upya. Hili hutokea Python inapobadilika.</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about a voice. It names a button and a screen.</extracomment>
        <translation>Mtu mzima anaweza kuchagua Ongeza Sauti Asilia, katika Sauti na milio.</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>Sakinisha Piper</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>Hiyo si sauti ya Piper. Chagua faili ya .onnx iliyo pamoja na faili yake ya .onnx.json.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Sauti asilia zinahitaji Piper, ambayo haiwezi kusakinishwa kwenye kompyuta hii.</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>Sauti asilia zinahitaji Piper, ambayo haifanyi kazi na Python mpya kiasi hiki. Inafanya kazi na Python {version}.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>Sauti ya kompyuta hii haieleweki vizuri katika lugha hii: {language}.</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>MB {size} kutoka mtandaoni.</translation>
    </message>
    <message>
        <source>free to use, with credit to its makers</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>huru kutumia, ukiwataja watengenezaji wake</translation>
    </message>
    <message>
        <source>its makers&apos; own terms</source>
        <extracomment>A voice&apos;s license, when it is none of the usual ones.</extracomment>
        <translation>masharti ya watengenezaji wake</translation>
    </message>
    <message>
        <source>not for commercial use</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>si kwa matumizi ya kibiashara</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>MB {size} kutoka mtandaoni. Leseni: {license}.</translation>
    </message>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>mali ya umma</translation>
    </message>
    <message>
        <source>A natural voice sounds like a person, and is easier to follow.</source>
        <extracomment>Above the voices that can be downloaded.</extracomment>
        <translation>Sauti asilia husikika kama mtu, na ni rahisi zaidi kuielewa.</translation>
    </message>
    <message>
        <source>You have a natural voice already. You can add another.</source>
        <extracomment>Above any other voices that can be downloaded.</extracomment>
        <translation>Tayari una sauti asilia. Unaweza kuongeza nyingine.</translation>
    </message>
    <message>
        <source>This natural voice is too slow for this computer.</source>
        <extracomment>A notice. A sentence about where to add another voice follows.</extracomment>
        <translation>Sauti hii asilia inafanya kazi polepole mno kwenye kompyuta hii.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <extracomment>A button that turns down a download.</extracomment>
        <translation>Si Sasa</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. You can play meanwhile.</source>
        <extracomment>&quot;Downloading Kokoro: 25%. You can play meanwhile.&quot;</extracomment>
        <translation>Inapakua {name}: {percent}%. Unaweza kucheza ukisubiri.</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. You can play meanwhile.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Inasakinisha Piper, inayotoa sauti hiyo. Unaweza kucheza ukisubiri.</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>haijatajwa</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>Sasa kisoma skrini chako ndicho kinachosema. Bonyeza F2 upate sauti ya mchezo.</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>Sasa sauti ya mchezo ndiyo inayosema. Bonyeza F2 upate kisoma skrini chako.</translation>
    </message>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>Hakuna spika wala hedfoni, kwa hiyo mchezo unaonyesha maneno kwa maandishi.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>Kompyuta hii haina sauti ya Kiswahili, kwa hiyo mchezo unaonyesha maneno kwa maandishi. Unaweza kuiongeza katika mipangilio ya matamshi ya kompyuta.</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Kompyuta hii haina sauti iliyosakinishwa, kwa hiyo mchezo unaonyesha maneno kwa maandishi. Kwenye Linux, sakinisha espeak-ng.</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>Sauti imekatika, kwa hiyo mchezo unaonyesha maneno kwa maandishi hadi irudi.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>Faili iliyohifadhiwa imeharibika. Imetunzwa kwa jina {file}, na unaweza kuendelea kucheza.</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Mpangilio mmoja katika {file} haukueleweka, kwa hiyo thamani yake ya kawaida inatumika.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Faili {file} ni ya toleo jipya zaidi la mchezo, kwa hiyo imeachwa ilivyo.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Faili {file} haisomeki, kwa hiyo imeachwa ilivyo.</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>Programu au kompyuta nyingine imebadilisha {file}. Haiwezekani kuhifadhi humo hadi mchezo ufunguliwe tena.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>Haiwezekani kuhifadhi katika {file}. Huenda imejaa au ni ya kusomwa tu.</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>Mchezo ulikuwa umefunguliwa katika dirisha jingine, kwa hiyo hili haliwezi kuhifadhi chochote.</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>Bado unaweza kucheza.</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>Badiliko hilo halijahifadhiwa.</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>Ongeza nafasi kwenye diski, na mchezo utajaribu tena.</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>Lo, kuna hitilafu kidogo, lakini mchezo wako umehifadhiwa. Unaweza kuendelea kucheza, au kuufunga na kuufungua tena.</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>{player} hana hedfoni, kwa hiyo karata za siri hazitajwi kwa sauti.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>Sauti ya kompyuta hii haieleweki vizuri katika lugha hii: {language}. Mtu mzima anaweza kuchagua Ongeza Sauti Asilia, katika Sauti na milio.</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>Ili kucheza kwa lugha hiyo, sakinisha fonti ya {language}, kwa mfano mojawapo ya fonti za Noto.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>Sekunde %n</numerusform>
            <numerusform>Sekunde %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>Taja karata zangu wote wakisikia</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Lugha</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>Ukubwa wa karata na maandishi</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>Rangi</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>Msemaji</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Kisoma skrini changu</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Hakuna: maandishi kwenye skrini tu</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>Kiasi cha maelezo</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Kwa mtoto mdogo</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Sentensi kamili</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Kwa ufupi</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>Breli</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Kiwango cha sauti</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>Kiwango cha milio</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>Muziki katika Wadogo</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Kisoma skrini kama kimewashwa, la sivyo mchezo wenyewe.</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Sauti ya mchezo</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>Sauti ya kawaida</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>Sauti: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>Skrini nzima. Kutoka au kubadilisha mipangilio kunahitaji mtu mzima.</translation>
    </message>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>Kufuli ya watoto</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>Mchezo %n zaidi</numerusform>
            <numerusform>Michezo %n zaidi</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>Bila kikomo</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>Michezo iliyobaki leo</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Kisha wanyama wanaaga. Kesho hakuna kikomo.</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>Kwa wanaocheza sasa: {players}</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>Imezimwa</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>Kiotomatiki</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>Sekunde {number}</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>Hukua pamoja na mtoto</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>Ukubwa wa mchezo wa Wadogo</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Mchezo unakusubiri baada ya kila hatua.</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Moja kwa moja hadi zamu yako ijayo.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>Hatua kwa hatua</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>Polepole</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>pace</comment>
        <extracomment>A pace.</extracomment>
        <translation>Kawaida</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A pace.</extracomment>
        <translation>Haraka</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>Papo hapo</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>Kasi ya mchezo</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Kiangazio kinasogea chenyewe, na ukibonyeza unachagua.</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Moja inasogeza kiangazio, na nyingine inachagua.</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>Swichi moja</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>Swichi mbili</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>Swichi (vitufe vikubwa)</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Huwezi kukosea kubonyeza. Ukisubiri, unaletewa Menyu.</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Kiangazio hakisogei, na kila ukibonyeza unachukua karata.</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>Karata tu</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>Karata yoyote, bila kuchagua</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>Karata na vitufe</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>Swichi inaweza kuchagua nini</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>Muda kwenye kila karata</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>Muda wa kushikilia swichi</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>Tuliza kishale ili kubofya</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>Muda wa kupuuza mbonyezo wa pili</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Kipanya, kibodi au kidhibiti kisichotumiwa</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Kipanya au mguso</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Kibodi</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>Ninachotumia kucheza</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>Tumia herufi kama njia za mkato</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>Kila alama ya karata iwe na rangi yake</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>Karata na wanyama wasogee</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>Tumia fonti ya mfumo</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Zifichwe hadi wengine watazame pembeni</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Zionekane kwa wote katika zamu yangu</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Zitajwe tu, zisionyeshwe</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>Karata zangu, nikicheza na wengine</translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>Maneno {number} kwa dakika</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Kasi ya sauti</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Sentensi fupi, na skrini ya Wadogo.</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Maneno machache kabisa, kwa wasikilizaji wazoefu.</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>Kwa ufupi, na majina mafupi ya karata kama 7ka.</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Ni pale tu pasipo na hedfoni. Kila mtu atazisikia.</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>Hazijaunganishwa</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>Hedfoni zangu</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Ukicheza na wengine, karata zako zinatajwa humu tu.</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>Sauti ileile katika masikio yote mawili</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>Nikumbushe zamu yangu ikifika</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>Taja majina ya vitufe</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>Seti inahitaji angalau picha tatu za kuunda jozi. Ongeza nyingine.</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>Picha kumi na tatu tu ndizo zinazochezwa, nyingine zinaachwa.</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>Karata isiyo na jozi</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>Jina lililorekodiwa</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>Hakuna picha zilizopatikana hapo.</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Seti hiyo ni ya toleo jipya zaidi la mchezo.</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>Hiyo ni kubwa mno, au ina kitu kikubwa mno. Kikomo: {limit}.</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>Hiyo haisomeki. Huenda haipo, au huna ruhusa ya kuifungua.</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Faili hiyo si seti ya karata, au imeharibika. Omba utumiwe tena.</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>faili {number}</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>[KB=kilobaiti] {number}</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>MB {number}</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>megapikseli {number}</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>MB {number} za kumbukumbu</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Imeshindikana kusoma kama picha: {names}.</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>Ukubwa umezidi: {names}. Kikomo: {limit}.</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Picha hii tayari imo kwenye seti: {names}.</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>Hakuna nafasi ya {file} wala picha zinazofuata. Seti huwa na picha zisizozidi {number}.</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>nyinginezo</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>Mchezo ambao haujaisha utaendelea na picha za kawaida.</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>Cheza kwa Seti Hii</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>Fungua Faili ya Seti</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>Picha kutoka Simu</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Unda Seti Yako</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>Unaweza pia kuburuta picha hadi kwenye dirisha hili.</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>Picha kwenye karata yake</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>Imesogezwa.</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>Imefika mwisho.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>Imezungushwa.</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>Ukuzaji {number}%.</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>Picha nzima inaonekana.</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Sogeza Kushoto</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Sogeza Kulia</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Sogeza Juu</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Sogeza Chini</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Kuza</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Punguza</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>Zungusha</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>Tosheza au Jaza</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>Imehifadhiwa kwa jina {file}, katika folda {name}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>Haiwezekani kuandika {file}. Huenda folda yake haipo au imejaa.</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>Zipe Picha Majina</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>Picha Ijayo</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>Mojawapo ya picha zako</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>Inachukua nafasi ya Bi Kashata.</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>Iweke kwenye Seti</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>jina la picha</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>Picha nyingine ina jina hilo. Chagua jingine.</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>Picha hii inaitwaje?</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>Uondoe picha hii? Faili zako za picha zitabaki.</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>Chagua picha ili uipe jina, au uisogeze kwenye karata yake.</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>Jina la seti</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>Hifadhi Faili ya Kutuma</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Futa Seti Hii</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>Imeachwa</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>Haina jina bado</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>Uondoe seti {name}? Faili zako za picha zitabaki.</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>Bandika Picha</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>Nakili picha kwanza.</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Ongeza Picha</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>Tumia Zilizochaguliwa</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>Tumia Folda Hii Yote</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>Picha {place} kati ya {count}</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>Picha zinasomwa</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>Watu</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>Mchezo</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>Seti na uchapishaji</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Sauti na milio</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Rangi na ukubwa</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Kufuli na vikomo</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Msaada</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>Kikundi</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>Kuna nafasi ya watu {most} kwa jumla.</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>Darasa letu</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>Andika au bandika majina, moja katika kila mstari.</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>Ongeza Darasa</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Hariri Kikundi Hiki</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>Jina la kikundi</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>Majina ya kuongeza</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>Bandika</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>Jina %n</numerusform>
            <numerusform>Majina %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>Uondoe {name}, pamoja na wote waliomo?</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>Mipangilio Zaidi</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>Mchezaji mpya</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>Umwondoe {player}?</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Sauti ya simu hii</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Simu hii inataja karata zako kwa sauti. Tumia hedfoni ili zibaki siri.</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Nafasi yako sasa imefunguliwa kwenye simu nyingine.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Andika msimbo ambao kompyuta inaonyesha chini ya jina lako.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Kiungo hiki hakifanyi kazi tena. Skani kipya, au andika msimbo wako.</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>Bado huna nafasi katika mchezo. Ikipatikana, ukurasa huu utajiunga wenyewe.</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>Mchezo umesimama. Acha ukurasa huu wazi kwa ajili ya mchezo ujao.</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Msimbo huo si sahihi. Tafadhali jaribu tena.</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>Kujiunga kumefungwa. Mwombe mtu mzima afungue skrini ya Simu kwenye kompyuta.</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>Sasa subiri aliye kwenye kompyuta akuruhusu.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Safari hii hukuruhusiwa kujiunga.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>Kivinjari hiki ni cha zamani mno, au JavaScript imezimwa. Tumia Safari 13, Chrome 80, au kipya zaidi.</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Mchezo huu ni wa mtandao wake wa nyumbani tu. Tumia anwani inayoonyeshwa na kompyuta.</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Kurasa nyingi mno zimefunguliwa. Funga mmoja, kisha ujaribu tena.</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Mambo yamekuwa mengi kwa mara moja. Tafadhali subiri kidogo.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Kuna hitilafu. Pakia ukurasa upya.</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>Gusa popote ili usikie sauti.</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>Kivinjari hiki hakiwezi kusema. Fungua kiungo katika Safari au Chrome.</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Simu hii haina sauti ya lugha yako. Iongeze katika mipangilio ya simu.</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>Umepata nafasi. Mchezo utaanza wote wakifika.</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Sasa karata zako ziko kwenye skrini ya kompyuta.</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Kwa sasa kompyuta inacheza kwa niaba yako.</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>Cheza kwa Simu Hii</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>Mchezo umesitishwa kwenye kompyuta.</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>Inaunganisha na mchezo. Karata zako ziko salama.</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>Jiunge</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>Mimi Si {player}</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Hujambo, {player}!</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>Msimbo</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>Mchezo ujao utaanza wote wakiwa tayari.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>Jaribu Tena</translation>
    </message>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>Tunasubiri simu ya {player}. Ili kuendelea bila simu hiyo, fungua skrini ya Simu.</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>Kwenye simu yake</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>Kwenye skrini hii</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>Kompyuta inacheza kwa niaba yake</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Imeunganishwa</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Haijaunganishwa</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>{player} anachezea wapi?</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>Unda Kiungo Kipya</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>Kiungo cha zamani kitaacha kufanya kazi kwenye simu zote.</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>Simu inataka kujiunga kwa jina {player}. Je, ni yake?</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>Ndiyo, Iruhusu</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>Katika Mipangilio ya Windows, ifanye Wi-Fi hii kuwa mtandao wa Faragha (Private). Kisha fungua Allow an app through Windows Firewall, na uweke tiki kwenye mchezo huu au Python.</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>Simu Yangu Haiunganiki</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>Anwani Nyingine</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>Unganisha simu na kompyuta hii kwenye Wi-Fi moja.</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>Usitumie mtandao wa wageni, kwa sababu hutenganisha vifaa.</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>Ruhusu mchezo huu kupita kwenye ngome (firewall) ya kompyuta.</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>Kama kuna kitufe cha Anwani Nyingine, kijaribu kisha uskani tena.</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>Simu haziwezi kuunganishwa na {address}. Anwani hiyo inatumika, au si ya kompyuta hii.</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Kompyuta hii haiko kwenye mtandao wa nyumbani. Iunganishe na Wi-Fi yako, kisha ujaribu tena.</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>nukta</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>nukta pacha</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>mkwaju</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>Msimbo {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Misimbo mingi mno imekosewa. Rudi nyuma, kisha uje hapa tena upate mipya.</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>Skani msimbo wa QR wa kila mchezaji. Au fungua {address} katika kivinjari cha simu, kisha uandike msimbo.</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>Hadi picha {number} kwa seti, na {limit} kwa kila picha.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Kiungo hiki hakifanyi kazi tena. Skani tena msimbo ulio kwenye kompyuta.</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>Picha za seti yako</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>Chagua Picha</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>Inatuma…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>Tayari. Chagua nyingine, au endelea kwenye kompyuta.</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>Imeongezwa</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>Haijatumwa</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>Skani msimbo wa QR kwa kamera ya simu. Au fungua {address} katika kivinjari chake.</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>Muda wa kiungo umekwisha.</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>Unda Kiungo Kipya</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>Msimbo wa QR</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>Nyingine zinakuja.</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>Simu imeacha kutuma.</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>Picha hadi sasa: {number}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>Wewe</translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}, salama, {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, anachukua karata</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, ananyoosha karata</translation>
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
            <numerusform>karata %n</numerusform>
            <numerusform>karata %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>jozi %n</numerusform>
            <numerusform>jozi %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>Jikoni</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>Bustanini</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>Ufukweni</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>Kwenye mwezi</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Bonyeza upate mnyama mwingine.</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>Chapisha kwa ukubwa halisi, pande zote mbili, ukigeuza kwenye ukingo mrefu. Ukitaka migongo mitupu, chapisha kurasa za namba witiri tu.</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Chapisha Seti Hii</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Za kawaida, tisa kwa ukurasa</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Kubwa sana, mbili kwa ukurasa</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>Rangi kamili</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>Wino kidogo, za kupaka rangi</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Karatasi</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Ukubwa wa karata</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Wino</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>Andaa Kurasa</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>Changanya karata vizuri, kisha uzigawe zote. Ficha zako. Watu wawili hadi wanane wanaweza kucheza.</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>Kabla ya kugawa, weka karata moja pembeni bila kuitazama.</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>Zamu yako ikifika, chukua karata moja kwa mchezaji aliye kushoto kwako, bila kutazama. Ukipata jozi, iweke chini pia.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>Sentensi</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>Rekodi Jina</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>Sikiliza</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>Bonyeza Rekodi, subiri kidogo, kisha useme: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>Ninasikiliza. Sema sasa.</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>Limerekodiwa: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>Maikrofoni haikupatikana. Sauti ya mchezo ndiyo itakayotaja jina.</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>Hakuna kilichosikika. Sogea karibu na maikrofoni, kisha ujaribu tena.</translation>
    </message>
    <message>
        <source>The microphone gives no sound. Unmute it, and allow it in the privacy settings.</source>
        <extracomment>After recording.</extracomment>
        <translation>Maikrofoni haipati sauti. Iwashe, kisha uiruhusu kwenye mipangilio ya faragha.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>Rekodi</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>Futa Rekodi</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>Ufute rekodi hii?</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>Chukua karata moja kwa rafiki.</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>Karata zako zikiisha, uko salama!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>Weka chini {card:two}, rangi zikifanana.</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>Ukipata {card:two}, weka jozi hiyo chini.</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>Anayebaki na {maid:the} mwishoni anashinda!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>{maid:Plain} humtembelea mwenye karata ya mwisho.</translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>Mkiwa wachezaji {count:people}, unapata karata {few} au {many}.</numerusform>
            <numerusform>Mkiwa wachezaji {count:people}, unapata karata {few} au {many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>Mkiwa wachezaji {count:people}, kila mmoja anapata karata {few}.</numerusform>
            <numerusform>Mkiwa wachezaji {count:people}, kila mmoja anapata karata {few}.</numerusform>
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
        <translation>Malkia wawili wekundu ni jozi, na malkia wa shupaza ndiye pekee mwenye alama nyeusi.</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>Mchezo huo unatoka Ufaransa, ambako unaitwa Le Vieux Garçon.</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>Mchezo wako unafuata kanuni za asili, kama zinavyoelezwa hapa.</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>Kurasa hizi zinaeleza kanuni za asili. Mchezo wako ni tofauti kidogo.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>Kila picha ina karata {count}.</numerusform>
            <numerusform>Kila picha ina karata {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>Seti ni ndogo zaidi: ina aina {count} ya karata.</numerusform>
            <numerusform>Seti ni ndogo zaidi: ina aina {count} za karata.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>Unachukua kwa mchezaji aliye kulia kwako, na zamu zinaelekea kushoto.</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>Unachohitaji</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Watu wawili hadi wanane wanaweza kucheza. Watatu au wanne ni bora zaidi.</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Watoto wa miaka mitano na zaidi wanaweza kucheza. Walio chini ya hapo wanaweza kujaribu mchezo wa Wadogo.</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Unahitaji seti moja ya karata hamsini na mbili.</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Mchezo huchukua dakika tano hadi kumi.</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Hakuna kuhesabu pointi.</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Hakuna haja ya kuhesabu karata wala kuzikumbuka.</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>Lengo</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Weka chini karata zako zote, mbilimbili, kwa jozi.</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Karata moja haina jozi. Karata hiyo ndiyo Bi Kashata.</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Jaribu usibaki na karata hiyo mwishoni!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>Mchezo wa Bi Kashata unajulikana pia kwa jina la Kiingereza, Old Maid.</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>Kumpata Bi Kashata</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Toa malkia wa karanga kwenye seti.</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Sasa seti ina karata hamsini na moja.</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Wanabaki malkia watatu, na wawili wowote kati yao ni jozi.</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Malkia atakayebaki ndiye atakayekuwa Bi Kashata.</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Bado hakuna anayejua ni yupi.</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>Kugawa karata</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Changanya karata vizuri.</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Mchezaji mmoja anagawa karata zote, mojamoja, zikiwa zimefunikwa.</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Anza na mchezaji aliye kushoto kwa mgawaji, kisha endelea kuelekea kushoto.</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Chukua karata zako, na uzifiche wengine wasizione.</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Baadhi ya wachezaji wanaweza kupata karata moja zaidi. Si neno.</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>Kuweka jozi chini</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Jozi ni karata mbili zenye namba au herufi ileile.</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Alama si muhimu, kwa hiyo tano ya kopa na tano ya karanga ni jozi.</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Weka jozi zako zote mezani, zikiwa wazi.</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Ukiwa na karata tatu zinazofanana, weka mbili chini na ubaki na moja.</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Ukiwa na nne zinazofanana, hizo ni jozi mbili!</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>Kucheza kwa zamu</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Mchezaji aliye kushoto kwa mgawaji ndiye anayeanza.</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Mchezaji aliye kushoto kwako anatandaza karata zake kama kipepeo, migongo yake ikikuelekea.</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Zamu yako ikifika, chukua karata moja kwa mchezaji aliye kushoto kwako, bila kutazama.</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Ikifanana na mojawapo ya zako, weka jozi hiyo chini.</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Mkononi mwako hamna karata mbili zinazofanana, kwa hiyo karata mpya inaweza kuunda jozi moja tu.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Isipofanana na yoyote, baki nayo mkononi.</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Kisha changanya karata zako na uzinyooshe. Mchezaji aliye kulia kwako anachukua moja.</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Hivyo zamu inaelekea kulia: aliyetoka kuchukua karata ndiye anayefuata kutoa.</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Hapa, gusa karata yoyote iliyotandazwa ili uichukue. Au tumia vitufe vya mishale na Enter.</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>Kumaliza karata</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Karata zako zikiisha, umemaliza, na uko salama!</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Karata yako ya mwisho inaweza kuwekwa chini katika jozi, au kuchukuliwa na mtu.</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Wachezaji wawili wanaweza kuwa salama katika zamu moja. Unaweza hata kuwa salama mara tu baada ya kugawa.</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Wengine wanaendelea kucheza, wakimruka yeyote aliyemaliza.</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Jirani yako akimaliza, chukua kwa mchezaji anayefuata kushoto kwako ambaye bado ana karata.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Mwishoni, mchezaji mmoja tu anabaki na karata, na karata hiyo ndiyo Bi Kashata.</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Mchezaji huyo ameshindwa safari hii, na wengine wote wako salama.</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Hakuna mshindi. Kumbukeni tu Bi Kashata alibaki kwa nani, kisha mcheze tena!</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>Zamu kwa ufupi</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Zinafanana? Weka jozi chini.</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Hazifanani? Baki na karata hiyo.</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Ni Bi Kashata? Usionyeshe usoni. Huenda mtu akaichukua karata hiyo.</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Ni karata ya mwisho ya jirani? Jirani yako yuko salama, na zamu yako inaisha kama kawaida.</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>Mchezo unavyokusaidia</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Mchezo unagawa karata, unapanga zako, na kuweka jozi zako chini.</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Unamchagua mgawaji kwa kura, ili wote wawe na bahati sawa.</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Baada ya kila hatua, sentensi rahisi inakueleza kilichotokea.</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Karata yako ikiwa ni Bi Kashata, au inaweza kuwa, inawekewa lebo.</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Mtu akichukua karata kwako, mchezo unakuonyesha ni ipi.</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Kitufe cha Nichagulie kinakuchukulia karata, na Sema Tena kinarudia maneno ya mwisho.</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Dokezo linakuambia yote yanayoweza kujulikana. Halichungulii kamwe.</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Kama hakuna la kujulikana, Dokezo linasema kwamba karata zote ni bahati tu.</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Katika kiwango Rahisi, wanyama hawachanganyi karata zao, kwa hiyo unaweza kuona Bi Kashata anakokwenda.</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Katika Wastani, wanachanganya karata zao kila mara.</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Katika Ngumu, pia wanamsogeza mahali unapochagua mara nyingi.</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Huwezi kutengua zamu. Ingewezekana, ungechungulia karata kisha ukairudisha!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Kila mgawo una namba, na namba ileile hugawa karata zilezile kila mara.</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Kitufe cha Rudia Mgawo Huu kinakupa karata zilezile tena.</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Baada ya mchezo, kitufe cha Onyesha Karata Zote kinaonyesha alizogawiwa kila mtu.</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>Adabu za mchezo</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Usionyeshe chochote usoni, ili mtu asijue Bi Kashata yuko kwa nani.</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Kutazama nyuso za wenzako ni sehemu ya furaha ya mchezo.</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Changanya karata zako kabla ya kuzinyoosha.</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Je, ni ruhusa kuinua karata kisha kuirudisha? Kubalianeni kabla ya kuanza.</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Familia nyingi husema hapana: ukiigusa, unaichukua.</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Mtendee wema yeyote anayebaki na karata ya mwisho.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>Njia nyingine za kucheza</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Kwa mchezo mfupi, tumia seti ndogo zaidi.</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Familia nyingine huchukua karata kwa mchezaji aliye kulia.</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Hapo, mchezaji aliye kushoto kwa mgawaji ndiye wa kwanza kunyoosha karata zake.</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Wengine humwachia aliyebaki na Bi Kashata agawe mchezo unaofuata.</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>Na kuna aina nyingine za mchezo, katika sehemu ya Wazazi.</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>Mfano: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>Picha</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>Nisomee</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>Sura Ijayo</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>Ukurasa Ujao</translation>
    </message>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>Bonyeza ili kufunga ujumbe huu.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>Sogeza</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>Vidhibiti vya michezo vinahitaji SDL, ambayo haiwezi kusakinishwa kwenye kompyuta hii. Kibodi, kipanya na mguso bado vinafanya kazi.</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>Kuanzia {first} hadi {last}</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>Kitufe kimoja kikubwa! Kibonyeze ukiona au ukisikia unachotaka.</translation>
    </message>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>Bonyeza swichi yako</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>Mbonyezo wowote</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Kitufe cha kipanya</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Mguso kwenye skrini</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Kidhibiti cha michezo</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>Inaweza kuwa kitufe chochote cha kibodi au kipanya, mguso, au kidhibiti cha michezo.</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>Kwanza bonyeza swichi inayosogeza kiangazio.</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>Sasa bonyeza swichi ya pili, ile inayochagua.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Nyeupe juu ya nyeusi</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>Meza ya kijani</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>Angavu</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Njano juu ya nyeusi</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>Rangi za mfumo</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>Sahili, bila mapambo</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Birika</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Bata mdogo anachungulia kutoka kwenye birika!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Saa</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Kuu-kuu! Ndege anatokeza kwenye saa!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kopo la biskuti</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Biskuti yenye miguu inaruka kutoka kwenye kopo!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Mdudu kibibi</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Panya</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kikaangio</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kibanika mkate</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Taa</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Uyoga</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Mtu mdogo anapunga mkono kutoka kwenye uyoga!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Wingu</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Upinde wa mvua unatokea winguni!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Ua zuri</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Ua linageuka kuwa shada zima!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Nyuki</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Konokono</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Jua</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Ndoo ya kumwagilia</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kipepeo</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kaa</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Samaki</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Samaki anavimba kama mpira!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kasri la mchanga</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Mfalme kasa anaishi katika kasri la mchanga!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Shakwe</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kombe la baharini</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Ndani ya kombe kuna lulu inayong&apos;aa!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Tiara</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Mpira wa ufukweni</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Eropleni</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Kiumbe wa angani</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Viumbe wawili wadogo wa angani wanatokeza!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Chombo cha angani</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Chombo cha angani kinamwinua ng&apos;ombe!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Jiwe la mwezi</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Jiwe limejaa vito vinavyong&apos;aa!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Dunia</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Roboti</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Nyota</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Sayari</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>Onyesha Zaidi</translation>
    </message>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>Hii ni folda {name}.</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>Rudi kwenye {name}</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>Folda {name}</translation>
    </message>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Chagua Faili ya Sauti</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>Folda {name} haina faili ya sauti.</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>Sauti {name}</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>Wote wanachezaje?</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>Mtu huyu anachezaje?</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>{player} anachezaje?</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>Anacheza kwa simu au kishikwambi chake</translation>
    </message>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>Kipanya, mguso au kibodi</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>Hajaanza kusoma</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>Maandishi makubwa</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>Bila kuona</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>Kitufe kimoja kikubwa</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>Kwa macho</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>Mgawo {deal}</translation>
    </message>
</context>
</TS>
