<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>Tes paires&#xa0;: {cards:many}.</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>{player}&#xa0;: {cards:many}.</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>À toi. {giver} en a {count:f}.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>À toi, {taker}. {giver} en a {count:f}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>Tu prends {card:the}.</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>{taker} pioche chez {giver}.</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>Carte {place}.</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>Avec la carte {partner}.</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>Paire {card:of}.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>Il manque la bibliothèque système {library}. Sous Debian ou Ubuntu, lance&#xa0;: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>Il n’y a pas d’écran où ouvrir une fenêtre. Lance le jeu depuis un bureau graphique, ou définis DISPLAY.</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Fenêtre&#xa0;: l’écran et ses bibliothèques sont là.</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Son&#xa0;: aucune sortie trouvée. Branche un haut-parleur ou un casque, et regarde les réglages du son de l’ordinateur.</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Son&#xa0;: la voix ne répond pas. Si ça continue, réinstalle le jeu.</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>Son&#xa0;: vérification en cours.</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Son&#xa0;: ça marche.</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>Voix ({language})&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Voix ({language})&#xa0;: aucune. Installe espeak-ng.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Voix ({language})&#xa0;: aucune. Tu peux en ajouter une dans les réglages vocaux de l’ordinateur.</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Lecteur d’écran&#xa0;: il y en a un en marche. Si c’est une erreur, appuie sur F2.</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Lecteur d’écran&#xa0;: aucun n’est en marche. Si tu en utilises un, appuie sur F2.</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>Polices&#xa0;: il en manque pour {languages}. Installe par exemple une police Noto.</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>Polices&#xa0;: toutes les langues peuvent s’afficher.</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Enregistrement&#xa0;: ça marche, dans {folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>Enregistrement&#xa0;: impossible d’écrire. Fais de la place sur le disque, ou autorise l’écriture dans {folder}</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>Refaire cette donne</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>Donne par numéro</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>Indices et questions</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>Prendre cette carte</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>Mélanger mes cartes</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>Passer à la fin</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>Dire mes cartes</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>À qui le tour&#xa0;?</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>Compter les cartes de chacun</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>Jouer avec un jouet</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>Dire les paires</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Phrase précédente</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>Phrase suivante</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>Plus grand</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>Plus petit</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Parler plus vite</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>Parler moins vite</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>Ajouter une voix naturelle</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>Voix du jeu ou lecteur d’écran</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck ne va qu’avec --variant pictures</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--resume reprend une partie et ne peut pas en distribuer une autre</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>utilise --person {most} fois au plus, avec des noms différents</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>les --people font partie des --players&#xa0;: choisis de 1 à {most}</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>ce paquet est trop petit&#xa0;: augmente --ranks, ou choisis --players de 2 à {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>{value} n’est pas valable&#xa0;; utilise NAME:LANG:WAY, avec un nom de {most} lettres au plus, une langue ({languages}) et une façon de jouer ({ways})</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>{value} n’est pas valable&#xa0;; utilise HOST:PORT sur le réseau de la maison, comme {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>Jouer à Madame Mistigri. Une option vaut pour cette fois et ne change aucun réglage enregistré.</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>de {least} à {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>{value} n’est pas valable ; valeurs possibles&#xa0;: {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>jouer la donne qui porte ce numéro</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le nombre de personnes parmi les joueurs</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>installe une personne, avec sa langue et sa façon de jouer</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>où les téléphones se connectent&#xa0;; le port 0 en choisit un</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>reprendre la partie enregistrée</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le nombre de joueurs</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>la variante</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>jouer avec un jeu de cartes (pictures, animals, food, feelings, counting), un dossier d’images ou un fichier de cartes</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>enregistrer le jeu à imprimer, et quitter</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le papier d’impression</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>les cartes imprimées</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>la quantité d’encre</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le nombre de valeurs ou d’images du paquet</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le côté où l’on prend une carte</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>comment les animaux tendent leurs cartes</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>la langue</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>les couleurs</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>la taille des cartes et des mots</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>qui parle</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>le rythme du jeu</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>ajouter chaque phrase à ce fichier</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>garder les fichiers du jeu dans ce dossier</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>indiquer ce qui marche sur cet ordinateur</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>{value} n’est ni un jeu de cartes ni un dossier&#xa0;; utilise un dossier, ou {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>Ta dernière partie n’est pas finie. En commencer une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>Finir l’ancienne</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>Certains changements ne sont pas enregistrés. Quitter et les perdre&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>Oui, quitter</translation>
    </message>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>Non, revenir</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>Oui, retirer</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>Utilises-tu un lecteur d’écran&#xa0;?</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>Si non, appuie sur Entrée. Si oui, appuie sur Tabulation, puis sur Entrée.</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>Non, c’est le jeu qui parle</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>Oui, c’est mon lecteur d’écran qui parle</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>C’est un logiciel pour les personnes aveugles, comme NVDA ou JAWS.</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>Bouton {name}</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>Palette {number}</translation>
    </message>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Croix directionnelle ou stick gauche</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Stick gauche</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Stick droit</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Gâchette gauche</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>Gâchette droite</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Bouton de tranche gauche</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>Bouton de tranche droit</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>Jouer cette donne</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>Ce n’est pas un numéro de donne. Choisis un nombre entier de 1 à {most}.</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>Le même numéro donne toujours les mêmes cartes.</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>Numéro de la donne</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>Aliments</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>Émotions</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>Autour de nous</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>Nos images</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Les premières paires</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Tu reçois treize cartes. Tu vois les paires&#xa0;?</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Tu avais trois neuf. Deux font une paire, et le troisième reste dans ta main.</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Une paire</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>{rose} est à ta gauche et te tend six cartes. Tu choisis la troisième.</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Tu avais cinq cartes, et il t’en reste quatre. Chaque paire te rapproche du but.</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>Pas de paire</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Tu prends une carte à {rose}. Puis {june}, à ta droite, t’en prend une.</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{june} ne fait pas de paire, et garde donc cette dame. Si deux dames étaient déjà posées, la troisième serait {maid:the}.</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>Si {walt} avait joué en premier, il aurait peut-être pioché ta dame.</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>Passer un tour</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>{rose} n’a plus de cartes, elle est sauvée. Alors tu prends une carte à {walt}.</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>On passe le tour {rose:de}, et c’est de nouveau à toi.</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>Les deux derniers</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>Il ne reste {walt:que} et toi, et c’est ton tour.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>Joueurs virtuels</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>Partager un seul casque</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>On se le passe à chaque tour, pour entendre ses cartes.</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>Montrer les cartes de tout le monde</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Tout le monde voit toutes les cartes, pour apprendre.</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>La même que le jeu</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>Elle</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>Il</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>Ni l’un ni l’autre</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>Pour cette personne, on dit</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Dans beaucoup de langues, cela change les mots.</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>Ce prénom est trop long. Utilise {most} lettres au maximum.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>Quelqu’un a déjà ce prénom. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>Prononciation du prénom</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>Écris {player} comme ça se prononce, par exemple Rayane pour Ryan. Seule la voix s’en sert.</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>Le prénom comme il se prononce</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>choisi</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>non choisi</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>zone de texte</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>bouton</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>curseur</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>%n sorte de cartes</numerusform>
            <numerusform>%n sortes de cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>La dernière fois, tu avais Madame Mistigri.</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>La dernière fois, {player} avait Madame Mistigri.</translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>Taille du paquet</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>Variante</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>Ruse des animaux</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>À qui tu prends une carte</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>Dernière dame</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>On enlève une dame, alors il en restera une toute seule.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>Images</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Fais des paires d’images. Madame Mistigri a sa propre carte.</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>Paires de couleur</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Une paire doit aussi être de la même couleur. La dame de pique reste seule.</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>Joker</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>On garde toutes les dames, et c’est le joker qui reste seul.</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>Vieux Garçon</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Le valet de pique est le seul valet, alors il reste seul.</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>Roi Nougat</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Le roi de pique est le seul roi, alors il reste seul.</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>Carte cachée</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>Une carte est cachée, alors personne ne sait laquelle restera seule.</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Qui perd distribue ensuite</translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Seulement pour les Tout-petits</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Dans toutes les parties</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>Gagner en gardant Madame Mistigri</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Les autres sont quand même à l’abri&#xa0;: personne ne perd.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Les animaux ne mélangent jamais leurs cartes&#xa0;: tu peux suivre Madame Mistigri.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Les animaux mélangent leurs cartes à chaque fois.</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Les animaux mettent la carte de Madame Mistigri à la place que tu choisis le plus souvent.</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>Prendre à gauche</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Ensuite, la personne à ta droite te prend une carte.</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>Prendre à droite</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Ensuite, tu tends tes cartes à la personne à ta gauche.</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>Trouver tes paires toi-même</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Après chaque carte prise, tu cherches une paire dans tes cartes.</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>Madame Mistigri fait rire les animaux</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Pointe leurs cartes&#xa0;: un petit rire peut la trahir.</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>Images des cartes</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>Nommer aussi les cartes en</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>Chaque carte est nommée une seconde fois, dans une langue que tu apprends.</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>{count:Plain} fois {other}&#xa0;?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>Tape les deux résultats, l’un après l’autre.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>Pour les adultes</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Une couronne en or&#xa0;!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Un chapeau de fête&#xa0;!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Un chapeau de pirate&#xa0;!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Une couronne de fleurs&#xa0;!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Un chapeau de magicien&#xa0;!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Une toque de chef&#xa0;!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Un chapeau de shérif&#xa0;!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Une casquette à hélice&#xa0;!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>Pas de chapeau&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Tu as une des trois dames, et chacune peut être {maid:the}.</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>Il reste trois dames, et chacune peut être {maid:the}.</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>Tu n’as pas {maid:the}, alors {maid:elle/il} est forcément chez {players}.</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>{players} t’a pris {maid:card}, et l’a toujours.</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>Les cartes donnent un indice&#xa0;: {players} a une dame.</numerusform>
            <numerusform>Les cartes donnent un indice&#xa0;: {players} ont une dame par personne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>Les cartes donnent un indice&#xa0;: {players} n’a pas de dame.</numerusform>
            <numerusform>Les cartes donnent un indice&#xa0;: {players} n’ont pas de dame.</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>On ne sait pas encore qui a {maid:the}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>Les paires donnent un indice&#xa0;: {maid:the} est chez toi, ou chez {players}.</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>On a bien suivi {maid:the}. Maintenant, {maid:elle/il} est chez {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>Les paires donnent un indice&#xa0;: {maid:the} est chez {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>Les paires donnent un indice&#xa0;: une de tes cartes est {maid:the}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>C’est toi qui as {maid:the}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>C’est toi qui as {maid:the}&#xa0;: c’est {card:your}.</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>Si tu prends une autre dame, tu pourras poser la tienne.</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>Tu peux prendre n’importe quelle carte {giver:de}.</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>Évite la carte numéro {places}.</numerusform>
            <numerusform>Évite les cartes numéros {places}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>La carte numéro {places} est un bon choix.</numerusform>
            <numerusform>Les cartes numéros {places} sont de bons choix.</numerusform>
        </translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>Un petit rire, c’est peut-être une ruse.</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>Pointe chaque carte, et laisse celles qui font rire {giver}.</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>Prends la carte que tu veux. C’est le hasard qui décide&#xa0;!</translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>Attention&#xa0;: {giver} aime mettre cette carte à la place que tu choisis le plus souvent.</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>Un jeu de cartes en grand format qui annonce chaque coup à voix haute.</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>Le jeu est ouvert. Ferme-le, puis réessaie.</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>Ce jeu a besoin de Windows 10 ou d’une version plus récente, en 64 bits.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Flèches, Début, Fin ou un chiffre&#xa0;: aller d’une carte à l’autre</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Entrée ou Espace&#xa0;: prendre cette carte, ou continuer</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Tabulation&#xa0;: aller à tes cartes, aux boutons et aux joueurs</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Échap&#xa0;: couper la voix et faire une pause, ou revenir en arrière</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>Contrôle seule&#xa0;: passer ce que dit la voix</translation>
    </message>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Point</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>Moins</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>{key}&#xa0;: {command}</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>Changer les touches</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>Les touches habituelles</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>Appuie sur la touche que tu veux pour ça.</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>Le jeu a besoin de cette touche. Appuie sur une autre, ou sur Échap.</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>domaine public</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Kokoro&quot;.</extracomment>
        <translation>Télécharger {name}</translation>
    </message>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>Il n’y a pas encore de voix naturelle pour cette langue.</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>C’est arrêté. Si tu réessaies, le téléchargement reprendra où il en était.</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>La nouvelle voix est prête.</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>Impossible d’accéder aux voix. Vérifie la connexion à Internet, et réessaie. Tu peux quand même jouer.</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>Le fichier téléchargé était abîmé, alors il n’a pas été gardé. Essaie encore.</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Impossible d’installer Piper. Tu peux quand même jouer.</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>Ta voix naturelle est toujours là, mais il faut réinstaller Piper, qui la fait parler. Ça arrive quand Python change.</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about a voice. It names a button and a screen.</extracomment>
        <translation>Un adulte peut choisir Ajouter une voix naturelle, dans Voix et son.</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>Installer Piper</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Les voix naturelles ont besoin de Piper, qui ne peut pas être installé sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>Les voix naturelles ont besoin de Piper, qui ne fonctionne pas avec un Python aussi récent. Il fonctionne avec Python {version}.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>La voix de cet ordinateur est difficile à comprendre dans cette langue&#xa0;: {language}.</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>{size} Mo à télécharger.</translation>
    </message>
    <message>
        <source>free to use, with credit to its makers</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>utilisation libre, en citant ses créateurs</translation>
    </message>
    <message>
        <source>its makers&apos; own terms</source>
        <extracomment>A voice&apos;s license, when it is none of the usual ones.</extracomment>
        <translation>conditions propres à ses créateurs</translation>
    </message>
    <message>
        <source>not for commercial use</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>pas d’utilisation commerciale</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>{size} Mo à télécharger. Licence&#xa0;: {license}.</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>non précisée</translation>
    </message>
    <message>
        <source>A natural voice sounds like a person, and is easier to follow.</source>
        <extracomment>Above the voices that can be downloaded.</extracomment>
        <translation>Une voix naturelle ressemble à celle d’une personne, et elle est plus facile à comprendre.</translation>
    </message>
    <message>
        <source>You have a natural voice already. You can add another.</source>
        <extracomment>Above any other voices that can be downloaded.</extracomment>
        <translation>Tu as déjà une voix naturelle. Tu peux en ajouter une autre.</translation>
    </message>
    <message>
        <source>This natural voice is too slow for this computer.</source>
        <extracomment>A notice. A sentence about where to add another voice follows.</extracomment>
        <translation>Cette voix naturelle est trop lente sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <extracomment>A button that turns down a download.</extracomment>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. You can play meanwhile.</source>
        <extracomment>&quot;Downloading Kokoro: 25%. You can play meanwhile.&quot;</extracomment>
        <translation>Téléchargement de {name} : {percent} %. Tu peux jouer en attendant.</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. You can play meanwhile.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Installation de Piper, qui fait parler la voix. Tu peux jouer en attendant.</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>Ce n’est pas une voix Piper. Choisis un fichier .onnx qui a son fichier .onnx.json à côté de lui.</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>Impossible d’enregistrer la voix. Le disque est peut-être plein.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>Il n’y a ni haut-parleur ni casque, alors le jeu affiche ses phrases.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>Cet ordinateur n’a pas de voix française, alors le jeu affiche ses phrases. Tu peux en ajouter une dans les réglages vocaux de l’ordinateur.</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>Aucune voix n’est installée, alors le jeu affiche ses phrases. Sous Linux, installe espeak-ng.</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>La voix s’est arrêtée. Le jeu affiche ses phrases jusqu’à son retour.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>Un fichier était abîmé. Il est gardé sous le nom {file}, et tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Le fichier {file} vient d’une version plus récente du jeu, alors il reste tel quel.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Le fichier {file} est illisible, alors il reste tel quel.</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>Un autre programme ou un autre ordinateur a modifié {file}. Impossible d’y enregistrer avant de rouvrir le jeu.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>Impossible d’enregistrer dans {file}&#xa0;: le disque est peut-être plein ou protégé.</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>Le jeu était déjà ouvert dans une autre fenêtre, alors celle-ci ne peut rien enregistrer.</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>Tu peux quand même jouer.</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>Ce changement n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>Fais de la place sur le disque, et le jeu réessaiera.</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>{player} n’a pas de casque, alors aucune carte secrète n’est dite à voix haute.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>La voix de cet ordinateur est difficile à comprendre dans cette langue&#xa0;: {language}. Un adulte peut choisir Ajouter une voix naturelle, dans Voix et son.</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>Un réglage du fichier {file} n’a pas été compris. Il reprend sa valeur habituelle.</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>Oh, il y a eu un petit problème, mais ta partie est gardée. Tu peux continuer à jouer, ou fermer le jeu et le rouvrir.</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>Pour jouer dans cette langue ({language}), installe une police qui l’affiche, par exemple une police Noto.</translation>
    </message>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>C’est ton lecteur d’écran qui parle. Appuie sur F2 pour la voix du jeu.</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>C’est la voix du jeu qui parle. Appuie sur F2 pour ton lecteur d’écran.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>{number} seconde</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>{number} mots par minute</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>Voix&#xa0;: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>Plein écran. Il faut un adulte pour en sortir ou changer les réglages.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>Encore %n partie</numerusform>
            <numerusform>Encore %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>Parties restantes aujourd’hui</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>Ensuite, les animaux disent au revoir. Demain, il n’y a pas de limite.</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>La voix habituelle</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>Taille des cartes et des mots</translation>
    </message>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>Verrou enfant</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>Mes cartes, quand on joue à plusieurs</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Annoncées, jamais montrées</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>Cartes en quatre couleurs</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>Utiliser la police du système</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Des phrases courtes, et l’écran Tout-petits.</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>Bref, avec des noms de cartes courts, comme 7t.</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>Pas branché</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>Mon casque</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>À plusieurs, tes cartes ne sont dites qu’ici.</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Pour un jeune enfant</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>Ce que dit le jeu</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Phrases entières</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>Peu de mots</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Le moins de mots possible, pour les habitués.</translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>Dire mes cartes à voix haute</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>Seulement sans casque. Tout le monde les entendra.</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>Le même son dans les deux oreilles</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>Qui parle</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>Musique pour les Tout-petits</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Le lecteur d’écran s’il est en marche, sinon le jeu.</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>La voix du jeu</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Mon lecteur d’écran</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>Personne&#xa0;: seulement les mots à l’écran</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Cachées tant que les autres regardent</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>Montrées à tous pendant mon tour</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>Animer les cartes et les animaux</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Vitesse de la voix</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>Me rappeler que c’est mon tour</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>Volume de la voix</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>Volume des sons</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>Dire le nom des boutons</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>Rythme du jeu</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Le jeu t’attend après chaque coup.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>Lent</translation>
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
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>On passe tout de suite à ton prochain tour.</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Un cadre passe tout seul d’un choix à l’autre. Appuie pour choisir.</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>L’un déplace le cadre, et l’autre choisit.</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Le cadre ne bouge pas, et chaque appui prend une carte.</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>Avec quoi je joue</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>Immobiliser le pointeur pour cliquer</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>Délai pour ignorer un second appui</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Souris, clavier ou manette disponible</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>Utiliser les lettres comme raccourcis</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>Ce que le contacteur peut choisir</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>Les cartes seulement</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>Contacteurs (gros boutons)</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>Impossible de se tromper. Si tu attends, le Menu est proposé.</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>N’importe quelle carte</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>Les cartes et les boutons</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>Temps sur chaque carte</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>Durée d’appui sur le contacteur</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>La souris ou le doigt</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>Le clavier</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>Pour les personnes qui jouent en ce moment&#xa0;: {players}</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>Grandit avec l’enfant</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>Taille du jeu des Tout-petits</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>Il faut au moins trois images pour faire des paires. Ajoutes-en.</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>On ne joue qu’avec treize images, alors les autres sont mises de côté.</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>Aucune image n’a été trouvée à cet endroit.</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>C’est trop volumineux, ou un élément à l’intérieur l’est. Limite&#xa0;: {limit}.</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>{number} fichiers</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>{number} [Ko=kilooctets]</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>{number} Mo</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>{number} mégapixels</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>{number} Mo de mémoire</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Ceci n’a pas pu être lu comme une image&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>Ceci est trop volumineux&#xa0;: {names}. Limite&#xa0;: {limit}.</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>Cette image est déjà dans le jeu&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>Il n’y a plus de place pour {file} ni pour les images suivantes. Un jeu de cartes en garde {number} au plus.</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>d’autres</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Ce jeu de cartes vient d’une version plus récente du programme.</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>Lecture impossible. Le fichier ou le dossier n’existe peut-être plus, ou tu n’as pas le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>Ce fichier n’est pas un jeu de cartes, ou il est abîmé. Redemande-le.</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>Jouer avec ces cartes</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>C’est enregistré sous {file}, dans le dossier {name}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>Impossible d’écrire {file}. Son dossier est peut-être absent ou plein.</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>La carte sans paire</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>Nom enregistré</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>Nommer les images</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>Une de tes images</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>Elle remplace Madame Mistigri.</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>La mettre dans le jeu</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>le nom de l’image</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>Une autre image porte ce nom. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>Comment s’appelle cette image&#xa0;?</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>Retirer cette image&#xa0;? Tes fichiers d’images sont conservés.</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>Choisis une image pour la nommer, ou pour la déplacer sur sa carte.</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>Nom du jeu de cartes</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>Enregistrer un fichier à envoyer</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Supprimer ce jeu de cartes</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>De côté</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>Pas encore de nom</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>Retirer le jeu {name}&#xa0;? Tes fichiers d’images sont conservés.</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>Ouvrir un fichier de cartes</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Ajouter des images</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>Utiliser les images cochées</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>Utiliser tout ce dossier</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>Lecture des images</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>Image {place} sur {count}</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>Photos d’un téléphone</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>Créer tes propres cartes</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>Tu peux aussi déposer des images sur cette fenêtre.</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>La partie en cours continuera avec les images habituelles.</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>L’image sur sa carte</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>Image déplacée.</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>Elle ne va pas plus loin.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>Image tournée.</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>Zoom à {number}&#xa0;%.</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>On voit toute l’image.</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>Ajuster ou remplir</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>Coller l’image</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>Copie d’abord une image.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>Cartes et impression</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Voix et son</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Couleurs et taille</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Verrou enfant et limites</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>Il y a de la place pour {most} personnes en tout.</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>Notre classe</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>Écris ou colle les prénoms, un par ligne.</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>Ajouter une classe</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Modifier ce groupe</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>Prénoms à ajouter</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>Coller</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>%n prénom</numerusform>
            <numerusform>%n prénoms</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>Retirer le groupe {name} et tous ses membres&#xa0;?</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>Plus de réglages</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>Une nouvelle personne</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>Retirer {player}&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>La voix de ce téléphone</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Bonjour, {player}&#xa0;!</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Ce téléphone dit tes cartes à voix haute. Avec des écouteurs, elles restent secrètes.</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>Tu joues maintenant sur un autre téléphone.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Tape le code que l’ordinateur affiche sous ton nom.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Ce lien ne marche plus. Scanne le nouveau, ou tape ton code.</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>Tu n’as pas encore de place dans une partie. Cette page la rejoindra toute seule.</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>La partie s’est arrêtée. Laisse cette page ouverte pour la suivante.</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Ce n’est pas le bon code. Essaie encore.</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>On ne peut pas rejoindre la partie pour l’instant. Demande à un adulte d’ouvrir Téléphones sur l’ordinateur.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>Cette fois, ta demande n’a pas été acceptée.</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>Maintenant, quelqu’un doit t’accepter sur l’ordinateur.</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Ce jeu est réservé au réseau de la maison. Utilise l’adresse affichée par l’ordinateur.</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Trop de pages sont ouvertes. Fermes-en une, et réessaie.</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Ça fait trop de choses à la fois. Attends un instant.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>Quelque chose n’a pas marché. Recharge la page.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>Ce navigateur est trop ancien pour le jeu, ou JavaScript est désactivé. Utilise Safari 13, Chrome 80 ou plus récent.</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>Tu as ta place. La partie commence quand tout le monde est là.</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Tes cartes sont maintenant sur l’écran de l’ordinateur.</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>Pour l’instant, l’ordinateur joue tes cartes.</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>Jouer sur ce téléphone</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>Le jeu est en pause sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>Touche l’écran pour entendre la voix.</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>Ce navigateur ne sait pas parler. Ouvre le lien dans Safari ou Chrome.</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Ce téléphone n’a pas de voix pour ta langue. Ajoutes-en une dans les réglages du téléphone.</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>Connexion à la partie. Tes cartes sont bien gardées.</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>Je ne suis pas {player}</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>Code</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>La prochaine partie commence dès que tout le monde est prêt.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>Nous attendons le téléphone {player:de}. Pour continuer sans lui, ouvre Téléphones.</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>Sur son téléphone</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>Sur cet écran</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>L’ordinateur joue à sa place</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Téléphone connecté</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>Pas de connexion</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>Où joue {player}&#xa0;?</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>Créer un nouveau lien</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>L’ancien lien ne marche plus, sur aucun téléphone.</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>Un téléphone demande la place {player:de}. Est-ce bien le sien&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>Oui, accepter</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>Mets le téléphone et cet ordinateur sur le même Wi-Fi.</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>N’utilise pas un réseau invité, car il isole les appareils.</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>Dans les Paramètres de Windows, mets ce Wi-Fi en Réseau privé. Ouvre ensuite Autoriser une application via le Pare-feu Windows, et coche ce jeu ou Python.</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>Autorise ce jeu dans le pare-feu de l’ordinateur.</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>S’il y a un bouton Autre adresse, essaie-le et scanne à nouveau.</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>Les téléphones ne peuvent pas se connecter à {address}. Cette adresse est occupée, ou n’est pas à cet ordinateur.</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Cet ordinateur n’est pas sur un réseau domestique. Connecte-le à ton Wi-Fi, et réessaie.</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>point</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>deux-points</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>barre oblique</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>Mon téléphone ne se connecte pas</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>Autre adresse</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>Scanne le code QR de chaque joueur. Ou ouvre {address} dans le navigateur du téléphone, et tape le code à quatre chiffres.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>Code {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>Trop de mauvais codes ont été tapés. Quitte cet écran et reviens pour en avoir de nouveaux.</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>Jusqu’à {number} photos par jeu de cartes, et {limit} par photo.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>Ce lien ne marche plus. Scanne de nouveau le code sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>Des photos pour tes cartes</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>Choisir des photos</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>Envoi en cours…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>C’est fini. Choisis-en d’autres, ou continue sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>Ajoutée</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>Non envoyée</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>Scanne le code QR avec l’appareil photo du téléphone. Ou ouvre {address} dans son navigateur.</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>Le lien a expiré.</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>Créer un nouveau lien</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>D’autres arrivent.</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>Le téléphone n’envoie plus rien.</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>Photos reçues&#xa0;: {number}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>Toi</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}, à l’abri, {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, en train de prendre une carte</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, en train de tendre les cartes</translation>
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
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La cuisine</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>Le jardin</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La plage</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>La lune</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Appuie pour changer d’animal.</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>Imprime en taille réelle, recto verso, en tournant sur le bord long. Pour des dos blancs, n’imprime que les pages impaires.</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>Imprimer ces cartes</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Normale, neuf par page</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>Géante, deux par page</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>En couleurs</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>Peu d’encre, à colorier</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Taille des cartes</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>Créer les pages</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>Mélange bien les cartes, et distribue-les toutes. Cache les tiennes. On peut jouer de deux à huit.</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>Avant de distribuer, mets une carte de côté sans la regarder.</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>À ton tour, prends sans regarder une carte au joueur suivant, à ta gauche. Si elle va avec une des tiennes, pose la paire.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>Phrases</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>Dire le nom au micro</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>Appuie sur Enregistrer, attends un instant, et dis&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>J’écoute. Dis-le maintenant.</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>C’est enregistré&#xa0;: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>Aucun micro n’a été trouvé. La voix du jeu dira le nom.</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>On n’a rien entendu. Approche-toi du micro, et réessaie.</translation>
    </message>
    <message>
        <source>The microphone gives no sound. Unmute it, and allow it in the privacy settings.</source>
        <extracomment>After recording.</extracomment>
        <translation>Le micro ne capte aucun son. Réactive-le, et autorise-le dans les réglages de confidentialité.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>Retirer cet enregistrement&#xa0;?</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>Effacer l’enregistrement</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>À {count} joueurs, tu reçois {few:f} ou {many:f} carte.</numerusform>
            <numerusform>À {count} joueurs, tu reçois {few:f} ou {many:f} cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>À {count} joueurs, tout le monde reçoit {few:f} carte.</numerusform>
            <numerusform>À {count} joueurs, tout le monde reçoit {few:f} cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: {explanation}</source>
        <extracomment>A variant and its explanation: &quot;Joker: All the queens stay in...&quot;</extracomment>
        <translation>{variant}&#xa0;: {explanation}</translation>
    </message>
    <message>
        <source>The two red queens make a pair, and the queen of spades is the only black one.</source>
        <extracomment>How to Play, after the variant &quot;Color pairs&quot;.</extracomment>
        <translation>Les deux dames rouges font une paire. Parmi les cartes noires, il n’y a qu’une dame&#xa0;: celle de pique.</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>Cette variante vient de France, où on l’appelle Le Vieux Garçon.</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>Ta partie suit exactement les règles expliquées ici.</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>Ces pages expliquent la variante Dernière dame. Ta partie est un peu différente.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>Il y a une carte de chaque image.</numerusform>
            <numerusform>Il y a {count:f} cartes de chaque image.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>Le paquet est plus petit&#xa0;: il a une seule sorte de cartes.</numerusform>
            <numerusform>Le paquet est plus petit&#xa0;: il a {count:f} sortes de cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>Tu prends une carte à la personne à ta droite, et le jeu tourne vers la gauche.</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>Ce qu’il faut</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>On peut jouer de deux à huit. Le mieux, c’est à trois ou quatre.</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>On peut jouer dès cinq ans, et les plus jeunes peuvent essayer le jeu des Tout-petits.</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Il faut un paquet de cinquante-deux cartes.</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Une partie dure de cinq à dix minutes.</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>On ne compte pas de points.</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>Pas besoin de compter les cartes, ni de les retenir.</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Pose toutes tes cartes, deux par deux, par paires.</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Essaie de ne pas avoir cette carte à la fin&#xa0;!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>Beaucoup de familles appellent ce jeu le Mistigri.</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Enlève la dame de trèfle du paquet.</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Le paquet a maintenant cinquante et une cartes.</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Il reste trois dames, et deux dames font toujours une paire.</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>La dame qui restera seule sera Madame Mistigri.</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>Personne ne sait encore laquelle.</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Mélange bien les cartes.</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Un joueur distribue toutes les cartes, face cachée, une par une.</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Il commence par la personne à sa gauche, et continue vers la gauche.</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Ramasse tes cartes, et ne les montre pas aux autres.</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>Certains peuvent recevoir une carte de plus. Ce n’est pas grave.</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Une paire, c’est deux cartes avec le même nombre ou la même lettre.</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Pique, cœur, carreau ou trèfle, peu importe&#xa0;: le cinq de cœur va avec le cinq de trèfle.</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Pose toutes tes paires sur la table, face visible.</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Si tu as trois cartes pareilles, poses-en deux et gardes-en une.</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>Si tu en as quatre, ça fait deux paires&#xa0;!</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>La personne à gauche de celle qui a distribué commence.</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>La personne à ta gauche ouvre ses cartes en éventail, et tu n’en vois que le dos.</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>À ton tour, prends une carte à la personne à ta gauche, sans regarder.</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Si elle va avec une des tiennes, pose la paire.</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Tu n’as jamais deux cartes pareilles en main, alors une nouvelle carte ne peut faire qu’une paire.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Si elle ne va avec aucune, garde-la dans ta main.</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Puis mélange tes cartes et tends-les. La personne à ta droite en prend une.</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Le tour passe donc à droite&#xa0;: qui vient de prendre une carte en donne une ensuite.</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>Ici, touche une carte de l’éventail pour la prendre. Ou utilise les flèches et Entrée.</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Quand tu n’as plus de cartes, tu sors du jeu et tu es à l’abri&#xa0;!</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Ta dernière carte peut partir dans une paire, ou quelqu’un peut te la prendre.</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Un seul tour peut sauver deux joueurs. On peut même être à l’abri juste après la donne.</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Les autres continuent, sans ceux qui sont sortis.</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>Si la personne à ta gauche n’a plus de cartes, pioche chez la suivante qui en a encore.</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>À la fin, un seul joueur a encore une carte. Cette carte, c’est Madame Mistigri.</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Ce joueur perd cette fois, et tous les autres sont à l’abri.</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>Personne ne gagne. On se rappelle qui avait cette carte, et on rejoue&#xa0;!</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Une paire&#xa0;? Pose-la.</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Pas de paire&#xa0;? Garde la carte.</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>Madame Mistigri&#xa0;? Fais comme si de rien n’était, et espère que quelqu’un prendra cette carte.</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>La dernière carte de quelqu’un&#xa0;? Cette personne est à l’abri, et ton tour se termine comme d’habitude.</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Le jeu distribue, range tes cartes et pose tes paires.</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Il choisit au hasard qui distribue, pour que tout le monde ait les mêmes chances.</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Après chaque coup, une phrase simple te dit ce qui s’est passé.</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Il met une étiquette sur ta carte si c’est Madame Mistigri, ou si ça peut être elle.</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Quand on te prend une carte, le jeu te montre laquelle.</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Le bouton Au hasard prend une carte pour toi, et Répéter redit la dernière phrase.</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Le bouton Indice dit tout ce qu’on peut savoir en réfléchissant. Il ne triche jamais.</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Si on ne peut rien deviner, le bouton Indice dit que c’est le hasard qui décide.</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Au niveau Facile, les animaux ne mélangent jamais leurs cartes&#xa0;: tu peux voir où va Madame Mistigri.</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Au niveau Normal, ils mélangent leurs cartes à chaque fois.</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Au niveau Difficile, ils mettent aussi cette carte à la place que tu choisis le plus souvent.</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>On ne peut pas annuler un tour. Sinon, tu pourrais regarder une carte et la remettre&#xa0;!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>Chaque donne a un numéro, et avec le même numéro, on a toujours les mêmes cartes.</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Le bouton Refaire cette donne te redonne les mêmes cartes.</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>Après la partie, le bouton Voir toutes les mains montre ce que chacun a reçu.</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Fais comme si de rien n’était, pour que personne ne devine qui a Madame Mistigri.</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Observer la mine des autres, ça fait partie du plaisir.</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Mélange tes cartes avant de les tendre.</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Dans certaines familles, on pioche plutôt chez la personne de droite.</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>La personne à gauche de celle qui a distribué tend alors ses cartes en premier.</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Fais un sourire à la personne qui a cette carte à la fin.</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Pour une partie rapide, joue avec moins de cartes.</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>Parfois, c’est la personne qui avait Madame Mistigri qui distribue ensuite.</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>Et il y a d’autres variantes, avec le bouton Adultes.</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>Le but</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>Une carte ne va avec aucune autre. Cette carte, c’est Madame Mistigri.</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>Préparer le paquet</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>Poser les paires</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>Être à l’abri</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>La fin</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>Un tour en bref</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>Le jeu t’aide</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>Les bonnes manières</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Peut-on soulever une carte et la remettre&#xa0;? Décidez-le avant de commencer.</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>Beaucoup de familles disent non&#xa0;: carte touchée, carte piochée.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>Jouer autrement</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>Exemple&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>Lis-le-moi</translation>
    </message>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>Prends une carte à un ami.</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>Quand tu n’as plus de cartes, tu es à l’abri&#xa0;!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>Pose une paire {card:of} de la même couleur.</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>Deux {card:bare}, ça fait une paire&#xa0;: pose-les.</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>Pour gagner, il faut avoir {maid:the} à la fin&#xa0;!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>Tu as la dernière carte&#xa0;? {maid:The} te rend visite.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>Appuie pour fermer ce message.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>Défilement</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>Appuie sur ton contacteur</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>N’importe quel appui</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Un bouton de la souris</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Un appui sur l’écran</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>Une manette</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>Ça peut être une touche, un bouton de la souris, l’écran tactile ou une manette.</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>Appuie d’abord sur le contacteur qui déplace le cadre.</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>Appuie maintenant sur l’autre contacteur, celui qui choisit.</translation>
    </message>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>Les manettes ont besoin de SDL, qui ne peut pas être installé sur cet ordinateur. Les touches, les boutons de la souris et l’écran tactile fonctionnent quand même.</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>De {first} à {last}</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>Un gros bouton ! Appuie dessus quand tu vois ou entends ce que tu veux.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Blanc sur noir</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>Jaune sur noir</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>Couleurs du système</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>Sobre, sans décor</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Théière</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Un petit canard sort la tête de la théière&#xa0;!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Coucou&#xa0;! Un oiseau sort de l’horloge&#xa0;!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Boîte à biscuits</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Un bonhomme en pain d’épices bondit de la boîte&#xa0;!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Poêle</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Grille-pain</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Un petit lutin fait coucou depuis le champignon&#xa0;!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Un arc-en-ciel sort du nuage&#xa0;!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>La fleur devient tout un bouquet&#xa0;!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Arrosoir</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Le poisson se gonfle comme un ballon&#xa0;!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Château de sable</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Le roi des tortues habite le château de sable&#xa0;!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Mouette</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Coquillage</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Une perle brille dans le coquillage&#xa0;!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Ballon de plage</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Extraterrestre</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Voilà deux bébés extraterrestres&#xa0;!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Soucoupe volante</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>La soucoupe volante soulève une vache&#xa0;!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Rocher lunaire</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>Le rocher est plein de cristaux qui brillent&#xa0;!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>Planète</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>Choisir un fichier de voix</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>Dossier {name}</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>Voix {name}</translation>
    </message>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>Voici le dossier {name}.</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>Le dossier {name} ne contient aucun fichier de voix.</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>Remonter vers {name}</translation>
    </message>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>Voir la suite</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>Souris, doigt ou clavier</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>Ne lit pas encore</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>Sans voir</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>Un gros bouton</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>Avec le regard</translation>
    </message>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>Comment joue tout le groupe&#xa0;?</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>Comment joue cette personne&#xa0;?</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>Comment joue {player}&#xa0;?</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>Joue sur son téléphone ou sa tablette</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>Donne {deal}</translation>
    </message>
</context>
</TS>
