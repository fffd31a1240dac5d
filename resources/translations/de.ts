<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Lizenzen…</translation>
    </message>
    <message>
        <source>Three games in which intuition about chance fails. Nothing you play leaves this computer.</source>
        <translation>Drei Spiele, bei denen dich dein Gefühl für den Zufall täuscht. Nichts, was du spielst, verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>The translations are model-made, and no native speaker has checked them. To add or correct one, see docs/languages.md in the source. The notices below are in English.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Wie du eine ergänzt oder korrigierst, steht im Quellcode in docs/languages.md. Die Hinweise unten sind auf Englisch.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Coin Games – seed {seed}</source>
        <translation>Coin Games – Startwert {seed}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Your rounds are safe, even if you quit.</source>
        <translation>Deine Runden sind sicher, auch wenn du das Programm beendest.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Seed {seed}, not recorded</source>
        <translation>Startwert {seed}, ohne Wertung</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Choose an opponent</source>
        <translation>Gegner wählen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show the reasoning</source>
        <translation>Überlegungen zeigen</translation>
    </message>
    <message>
        <source>Is it cheating?</source>
        <translation>Wird geschummelt?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>About Coin Games</source>
        <translation>Über Coin Games</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>App beenden</translation>
    </message>
    <message>
        <source>Something went wrong, and the last action may not have worked. The error was {error}</source>
        <translation>Etwas ist schiefgegangen. Die letzte Aktion hat vielleicht nicht geklappt. Der Fehler: {error}</translation>
    </message>
    <message>
        <source>Something went wrong, and the last action may not have worked. The details are in {path}</source>
        <translation>Etwas ist schiefgegangen. Die letzte Aktion hat vielleicht nicht geklappt. Mehr dazu steht in {path}</translation>
    </message>
    <message>
        <source>Your classes are not being saved ({cause}). They wait until they can be.</source>
        <translation>Deine Klassen werden nicht gespeichert ({cause}). Sie warten, bis es wieder geht.</translation>
    </message>
    <message>
        <source>Your settings are not being saved ({cause}). They wait until they can be.</source>
        <translation>Deine Einstellungen werden nicht gespeichert ({cause}). Sie warten, bis es wieder geht.</translation>
    </message>
    <message>
        <source>The history was damaged and none of it could be read, so players, matches and stars start again. Classes are not affected.</source>
        <translation>Der Verlauf war beschädigt und nichts davon war lesbar, darum beginnen Spieler, Matches und Sterne von vorn. Die Klassen sind nicht betroffen.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been mended. Nothing was lost.</source>
        <translation>Der Verlauf war beschädigt und wurde repariert. Nichts ist verloren gegangen.</translation>
    </message>
    <message numerus="yes">
        <source>The moves of {n} rounds were lost.</source>
        <translation>
            <numerusform>Die Züge von {n} Runde sind verloren.</numerusform>
            <numerusform>Die Züge von {n} Runden sind verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some matches were lost.</source>
        <translation>Einige Matches sind verloren.</translation>
    </message>
    <message>
        <source>Unfinished matches cannot be carried on.</source>
        <translation>Offene Matches lassen sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Players whose names were lost are shown as numbers, and their tells start again.</source>
        <translation>Spieler, deren Name verloren ging, erscheinen als Nummer, und ihre Marotten werden neu gesucht.</translation>
    </message>
    <message>
        <source>Some stars and progress were lost.</source>
        <translation>Einige Sterne und Fortschritte sind verloren.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been mended.</source>
        <translation>Der Verlauf war beschädigt und wurde repariert.</translation>
    </message>
    <message>
        <source>Everything else is still here.</source>
        <translation>Alles andere ist noch da.</translation>
    </message>
    <message>
        <source>Another program has the history locked. Close it, and everything will be saved.</source>
        <translation>Ein anderes Programm sperrt den Verlauf. Schließe es, dann wird alles gespeichert.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, and everything will be saved.</source>
        <translation>Der Speicher ist voll. Schaffe Platz, dann wird alles gespeichert.</translation>
    </message>
    <message>
        <source>Coin Games may not change its files in {folder}. Allow it, and everything will be saved.</source>
        <translation>Coin Games darf seine Dateien in {folder} nicht ändern. Erlaube es, dann wird alles gespeichert.</translation>
    </message>
    <message>
        <source>The history was moved or replaced. Your earlier games and progress stay in the moved file. To get them back, quit and move it back to {path} (this replaces what you play from now on).</source>
        <translation>Der Verlauf wurde verschoben oder ersetzt. Deine bisherigen Spiele und Fortschritte bleiben in der verschobenen Datei. Um sie zurückzuholen, beende das Programm und verschiebe sie zurück nach {path} (das ersetzt, was du ab jetzt spielst).</translation>
    </message>
    <message>
        <source>Your unfinished match is open in another window, so a new one starts here.</source>
        <translation>Dein angefangenes Match ist in einem anderen Fenster offen, darum beginnt hier ein neues.</translation>
    </message>
    <message>
        <source>This player was deleted in another window, so that change was not saved.</source>
        <translation>Dieser Spieler wurde in einem anderen Fenster gelöscht, darum wurde die Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another program has the history locked, so your progress cannot be shown. It is not lost.</source>
        <translation>Ein anderes Programm sperrt den Verlauf, darum lässt sich dein Fortschritt nicht zeigen. Er ist nicht verloren.</translation>
    </message>
    <message>
        <source>Some of your progress was damaged, so that part starts again. The history keeps a copy.</source>
        <translation>Ein Teil deines Fortschritts war beschädigt und beginnt darum von vorn. Der Verlauf behält eine Kopie.</translation>
    </message>
    <message>
        <source>This match was left unfinished in another window. It carries on here.</source>
        <translation>Dieses Match blieb in einem anderen Fenster offen. Hier geht es weiter.</translation>
    </message>
    <message>
        <source>Another program has the history locked, so your scores will be back at the next start.</source>
        <translation>Ein anderes Programm sperrt den Verlauf. Deine Ergebnisse sind beim nächsten Start wieder da.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>Die beschädigte Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>The history was replaced by another copy, which is now in use. The last changes to the earlier one are kept in {path}</source>
        <translation>Der Verlauf wurde durch eine andere Kopie ersetzt, die jetzt benutzt wird. Die letzten Änderungen am früheren bleiben erhalten in {path}</translation>
    </message>
    <message>
        <source>The history was replaced by another copy, which is now in use.</source>
        <translation>Der Verlauf wurde durch eine andere Kopie ersetzt, die jetzt benutzt wird.</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} is damaged and could not be mended ({cause}).</source>
        <translation>Deine Spiele werden nicht gespeichert: {path} ist beschädigt und ließ sich nicht reparieren ({cause}).</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} is from a newer version of Coin Games, and has been left alone.</source>
        <translation>Deine Spiele werden nicht gespeichert: {path} stammt aus einer neueren Version von Coin Games und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} cannot be written ({cause}).</source>
        <translation>Deine Spiele werden nicht gespeichert: {path} lässt sich nicht schreiben ({cause}).</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} could not be used ({cause}), and has been left alone.</source>
        <translation>Deine Spiele werden nicht gespeichert: {path} ließ sich nicht verwenden ({cause}) und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Change your name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Forget me…</source>
        <translation>Vergiss mich…</translation>
    </message>
    <message>
        <source>Delete this player…</source>
        <translation>Diesen Spieler löschen…</translation>
    </message>
    <message>
        <source>Click to rename the class</source>
        <translation>Klicke, um die Klasse umzubenennen</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Open another class</source>
        <translation>Andere Klasse öffnen</translation>
    </message>
    <message>
        <source>giving answers to another pupil</source>
        <translation>Antworten einem anderen Kind zuordnen</translation>
    </message>
    <message>
        <source>correcting a sequence</source>
        <translation>eine Folge berichtigen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Undone: {edit}.</source>
        <translation>Rückgängig: {edit}.</translation>
    </message>
    <message>
        <source>There is nothing to undo here.</source>
        <translation>Hier lässt sich nichts rückgängig machen.</translation>
    </message>
    <message>
        <source>Redone: {edit}.</source>
        <translation>Wiederhergestellt: {edit}.</translation>
    </message>
    <message>
        <source>There is nothing to redo here.</source>
        <translation>Hier lässt sich nichts wiederherstellen.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>Andere Klassen</translation>
    </message>
    <message>
        <source>“{name}” will be gone for good, with its pupils and their results.</source>
        <translation>„{name}“ wird endgültig gelöscht, mit allen Namen und Ergebnissen.</translation>
    </message>
    <message>
        <source>Delete this class?</source>
        <translation>Diese Klasse löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>The pupils of this class</source>
        <translation>Die Schülerinnen und Schüler dieser Klasse</translation>
    </message>
    <message>
        <source>— missing —</source>
        <translation>— fehlt —</translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>Wahrheit</translation>
    </message>
    <message>
        <source>{switches} {run} can’t be right: with {switches} switches, the longest run is {low} to {high}.</source>
        <translation>{switches} {run} kann nicht stimmen: Bei {switches} Wechseln ist die längste Serie {low} bis {high}.</translation>
    </message>
    <message>
        <source>Are your tosses real or fake? Keep it secret!</source>
        <translation>Sind deine Würfe echt oder erfunden? Verrate es nicht!</translation>
    </message>
    <message>
        <source>Enter your tosses, in order.</source>
        <translation>Gib deine Würfe der Reihe nach ein.</translation>
    </message>
    <message>
        <source>Some toss a coin, and some make it up. Can the class tell which?</source>
        <translation>Manche werfen eine Münze, andere erfinden es. Merkt die Klasse, wer?</translation>
    </message>
    <message>
        <source>How and when</source>
        <translation>Wie und wann</translation>
    </message>
    <message>
        <source>Give to another pupil</source>
        <translation>Jemand anderem zuordnen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>Entfernt. „Rückgängig“ holt die Folge zurück.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Press Space to say what the selected columns hold.</source>
        <translation>Drück die Leertaste, um anzugeben, was in den markierten Spalten steht.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Read the selected cells</source>
        <translation>Markierte Zellen lesen</translation>
    </message>
    <message>
        <source>Read the whole table</source>
        <translation>Ganze Tabelle lesen</translation>
    </message>
    <message>
        <source>First drag over the cells that hold the tosses, or use Shift and the arrow keys.</source>
        <translation>Ziehe zuerst über die Zellen mit den Würfen, oder nimm Umschalt und die Pfeiltasten.</translation>
    </message>
    <message>
        <source>Which of these is your class?</source>
        <translation>Was davon ist deine Klasse?</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Read it another way</source>
        <translation>Anders lesen</translation>
    </message>
    <message>
        <source>Add all sheets</source>
        <translation>Alle Blätter hinzufügen</translation>
    </message>
    <message>
        <source>Add this sheet only</source>
        <translation>Nur dieses Blatt hinzufügen</translation>
    </message>
    <message>
        <source>Sheets to add</source>
        <translation>Blätter zum Hinzufügen</translation>
    </message>
    <message>
        <source>Which digit is heads?</source>
        <translation>Welche Ziffer ist Wappen?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Which answer means real?</source>
        <translation>Welche Antwort heißt echt?</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Nothing has been added yet, and your corrections will be lost.</source>
        <translation>Noch wurde nichts hinzugefügt, und deine Korrekturen gehen verloren.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show names and answers</source>
        <translation>Namen und Lösungen zeigen</translation>
    </message>
    <message>
        <source>Hide names and answers</source>
        <translation>Namen und Lösungen verbergen</translation>
    </message>
    <message>
        <source>What will be added</source>
        <translation>Das kommt dazu</translation>
    </message>
    <message>
        <source>Nothing can be added yet. The notes below say why.</source>
        <translation>Noch lässt sich nichts hinzufügen. Die Hinweise unten sagen, warum.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} sequences</source>
        <translation>
            <numerusform>{n} Folge hinzufügen</numerusform>
            <numerusform>{n} Folgen hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences were found.</source>
        <translation>
            <numerusform>{n} Folge gefunden.</numerusform>
            <numerusform>{n} Folgen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Blatt {number}</translation>
    </message>
    <message>
        <source>{digit} is heads</source>
        <translation>{digit} ist Wappen</translation>
    </message>
    <message>
        <source>“{text}” means real</source>
        <translation>„{text}“ heißt echt</translation>
    </message>
    <message>
        <source>{name}: {details}. It begins {start}</source>
        <translation>{name}: {details}. Beginnt mit {start}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>{place} ›</source>
        <translation>{place} ›</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>True answer</source>
        <translation>Wahrheit</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 LE)</source>
        <translation>Unicode (UTF-16 LE)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 BE)</source>
        <translation>Unicode (UTF-16 BE)</translation>
    </message>
    <message>
        <source>Western letters</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Western letters (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
        <source>Western letters (DOS)</source>
        <translation>Westeuropäisch (DOS)</translation>
    </message>
    <message>
        <source>Central European letters</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic letters</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Turkish letters</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Cyrillic letters</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek letters</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew letters</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Nothing names the sequences, so the table was read along its longer side. Please check it.</source>
        <translation>Die Folgen haben keine Namen, also wurde die Tabelle entlang der längeren Seite gelesen. Bitte prüfen.</translation>
    </message>
    <message>
        <source>The tables on this sheet differ, and each was read in its own way.</source>
        <translation>Die Tabellen auf diesem Blatt sind verschieden, und jede wurde auf ihre Art gelesen.</translation>
    </message>
    <message>
        <source>Each row is one sequence.</source>
        <translation>Jede Zeile ist eine Folge.</translation>
    </message>
    <message>
        <source>The sequences run down the columns.</source>
        <translation>Die Folgen stehen in den Spalten.</translation>
    </message>
    <message>
        <source>Each row holds more than one sequence.</source>
        <translation>Jede Zeile enthält mehr als eine Folge.</translation>
    </message>
    <message>
        <source>Each block of rows is one sequence.</source>
        <translation>Jeder Block von Zeilen ist eine Folge.</translation>
    </message>
    <message>
        <source>All the rows together are one sequence.</source>
        <translation>Alle Zeilen zusammen sind eine Folge.</translation>
    </message>
    <message>
        <source>Along rows</source>
        <translation>Zeilenweise</translation>
    </message>
    <message>
        <source>Down columns</source>
        <translation>Spaltenweise</translation>
    </message>
    <message>
        <source>Several in a row</source>
        <translation>Mehrere pro Zeile</translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation>In Blöcken</translation>
    </message>
    <message>
        <source>All as one</source>
        <translation>Alles als eine</translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences of {length} tosses</source>
        <translation>
            <numerusform>{n} Folge mit {length} Würfen</numerusform>
            <numerusform>{n} Folgen mit {length} Würfen</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is neither text nor a workbook. Copy what is in it, and paste that.</source>
        <translation>Diese Datei ist weder Text noch eine Arbeitsmappe. Kopiere ihren Inhalt und füge ihn ein.</translation>
    </message>
    <message>
        <source>This zip or workbook is damaged or has a password. Unpack it, or save it as CSV.</source>
        <translation>Diese ZIP-Datei oder Arbeitsmappe ist beschädigt oder hat ein Passwort. Entpacke sie oder speichere sie als CSV.</translation>
    </message>
    <message>
        <source>This file holds over {size} MB, which is the limit.</source>
        <translation>Diese Datei enthält mehr als {size} MB, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>The name on line {line} has over {most} letters.</source>
        <translation>Der Name in Zeile {line} hat mehr als {most} Buchstaben.</translation>
    </message>
    <message>
        <source>No names were found. Put them in a column titled Name, or one on each line.</source>
        <translation>Es wurden keine Namen gefunden. Schreibe sie in eine Spalte mit dem Titel Name, oder einen in jede Zeile.</translation>
    </message>
    <message>
        <source>There are no sequences here, only totals or other numbers. Each toss is needed, in order.</source>
        <translation>Hier stehen keine Folgen, nur Summen oder andere Zahlen. Gebraucht wird jeder Wurf, der Reihe nach.</translation>
    </message>
    <message>
        <source>The table does not show how it is meant. Pick a way, or select the cells with tosses.</source>
        <translation>Die Tabelle zeigt nicht, wie sie gemeint ist. Wähle eine Lesart, oder markiere die Zellen mit den Würfen.</translation>
    </message>
    <message>
        <source>Line {line} has tosses apart from the rest. Move them, select the cells to read, or go on without them.</source>
        <translation>In Zeile {line} stehen Würfe abseits der anderen. Verschiebe sie, markiere die Zellen zum Lesen, oder mach ohne sie weiter.</translation>
    </message>
    <message>
        <source>Two long strings were joined. If they are two sequences, put a comma between them.</source>
        <translation>Zwei lange Ketten wurden verbunden. Wenn es zwei Folgen sind, setze ein Komma dazwischen.</translation>
    </message>
    <message>
        <source>The tosses of “{text}” stand in two tables, and count once.</source>
        <translation>Die Würfe von „{text}“ stehen in zwei Tabellen und zählen einmal.</translation>
    </message>
    <message>
        <source>Read as a chat: each message with tosses is one sequence.</source>
        <translation>Als Chat gelesen: Jede Nachricht mit Würfen ist eine Folge.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx or CSV, or paste its cells.</source>
        <translation>Das ist eine binäre Arbeitsmappe (.xlsb). Speichere sie als .xlsx oder CSV, oder füge ihre Zellen ein.</translation>
    </message>
    <message>
        <source>The sheet “{text}” seems to hold tosses too, and was not read.</source>
        <translation>Das Blatt „{text}“ enthält wohl auch Würfe und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Something on the sheet “{text}” is unclear. Choose that sheet to see it.</source>
        <translation>Auf dem Blatt „{text}“ ist etwas unklar. Wähle das Blatt, um es zu sehen.</translation>
    </message>
    <message>
        <source>“{text}” was read as heads, as the file says.</source>
        <translation>„{text}“ wurde als Wappen gelesen, wie es in der Datei steht.</translation>
    </message>
    <message>
        <source>“{text}” sent tosses more than once. Each message is a sequence of its own.</source>
        <translation>„{text}“ hat mehrmals Würfe geschickt. Jede Nachricht ist eine eigene Folge.</translation>
    </message>
    <message>
        <source>The message “{text}” holds no sequence, and was skipped.</source>
        <translation>Die Nachricht „{text}“ enthält keine Folge und wurde übersprungen.</translation>
    </message>
    <message>
        <source>{cause} Double-click the cell to correct it.</source>
        <translation>{cause} Doppelklicke auf die Zelle, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Tippe zuerst deinen Namen.</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>Tippe eine ganze Zahl von {low} bis {high}.</translation>
    </message>
    <message>
        <source>Pick one first.</source>
        <translation>Wähle zuerst etwas aus.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses are still missing.</source>
        <translation>
            <numerusform>Es fehlt noch {n} Wurf.</numerusform>
            <numerusform>Es fehlen noch {n} Würfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the boxes are full.</source>
        <translation>Alle Kästchen sind voll.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses</source>
        <translation>
            <numerusform>{n} Wurf</numerusform>
            <numerusform>{n} Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · real</source>
        <translation>
            <numerusform>{n} Wurf · echt</numerusform>
            <numerusform>{n} Würfe · echt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · fake</source>
        <translation>
            <numerusform>{n} Wurf · Fake</numerusform>
            <numerusform>{n} Würfe · Fake</numerusform>
        </translation>
    </message>
    <message>
        <source>The file could not be opened: {cause}.</source>
        <translation>Die Datei ließ sich nicht öffnen: {cause}.</translation>
    </message>
    <message>
        <source>This file is not a workbook, or it is damaged or has a password. Save it as CSV, or paste its cells.</source>
        <translation>Diese Datei ist keine Arbeitsmappe, ist beschädigt oder hat ein Passwort. Speichere sie als CSV oder füge ihre Zellen ein.</translation>
    </message>
    <message>
        <source>This workbook is too large. The limit is {tosses} tosses in {cells} cells.</source>
        <translation>Diese Arbeitsmappe ist zu groß. Erlaubt sind {tosses} Würfe in {cells} Zellen.</translation>
    </message>
    <message>
        <source>That is more than {most} tosses, which is the limit.</source>
        <translation>Das sind mehr als die erlaubten {most} Würfe.</translation>
    </message>
    <message>
        <source>Read this way, that is more than {most} sequences, which is the limit.</source>
        <translation>So gelesen sind das mehr als die erlaubten {most} Folgen.</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>Da steht nichts drin.</translation>
    </message>
    <message>
        <source>No tosses were found. Write them as H and T, heads and tails, or 1 and 0.</source>
        <translation>Keine Würfe gefunden. Schreib sie als W und Z, Wappen und Zahl oder 1 und 0.</translation>
    </message>
    <message>
        <source>Line {line} has too few tosses, and spaces do not show whose is missing. Use commas or tabs.</source>
        <translation>Zeile {line} hat zu wenige Würfe, und Leerzeichen zeigen nicht, wessen Wurf fehlt. Nimm Kommas oder Tabulatoren.</translation>
    </message>
    <message>
        <source>This is a Word file or another text document. Copy the table in it and paste it.</source>
        <translation>Das ist eine Word-Datei oder ein anderes Textdokument. Kopiere die Tabelle daraus und füge sie ein.</translation>
    </message>
    <message>
        <source>Cell {cell} lies far from the rest. Delete it, or copy the table and paste it.</source>
        <translation>Die Zelle {cell} liegt weit weg von den anderen. Lösche sie, oder kopiere die Tabelle und füge sie ein.</translation>
    </message>
    <message>
        <source>Row {row} has an impossible date or duration. Delete it, or save the file as CSV.</source>
        <translation>In Zeile {row} steht ein unmögliches Datum oder eine unmögliche Dauer. Lösche den Wert oder speichere die Datei als CSV.</translation>
    </message>
    <message>
        <source>A spreadsheet took the tosses for numbers and dropped their first zeros. Enter them as H and T.</source>
        <translation>Eine Tabellenkalkulation hat die Würfe für Zahlen gehalten und die Nullen am Anfang entfernt. Gib sie als H und T ein.</translation>
    </message>
    <message>
        <source>Two columns look like a tally, but which is heads? Title them Heads and Tails in the file.</source>
        <translation>Zwei Spalten sehen aus wie eine Strichliste, aber welche ist Wappen? Nenne sie in der Datei Wappen und Zahl.</translation>
    </message>
    <message>
        <source>Is 0 or 1 heads? The file’s key is unclear. Choose above.</source>
        <translation>Ist 0 oder 1 Wappen? Die Legende der Datei ist unklar. Wähle oben aus.</translation>
    </message>
    <message>
        <source>A spreadsheet took “{text}” for a number and lost tosses. Enter them again as H and T.</source>
        <translation>Ein Tabellenprogramm hat „{text}“ als Zahlenwert gelesen und Würfe verloren. Gib sie neu ein, als W und Z.</translation>
    </message>
    <message>
        <source>“{text}” has “{letter}” at place {place}, which is not a toss.</source>
        <translation>In „{text}“ steht an Stelle {place} „{letter}“, und das ist kein Wurf.</translation>
    </message>
    <message>
        <source>“{text}” is not a toss.</source>
        <translation>„{text}“ ist kein Wurf.</translation>
    </message>
    <message>
        <source>“{text}” is written another way than the tosses before it.</source>
        <translation>„{text}“ ist anders geschrieben als die Würfe davor.</translation>
    </message>
    <message>
        <source>“{text}” is unlike the other tosses. Is it a total?</source>
        <translation>„{text}“ passt nicht zu den anderen Würfen. Ist das eine Summe?</translation>
    </message>
    <message>
        <source>“{text}” has no tosses.</source>
        <translation>„{text}“ hat keine Würfe.</translation>
    </message>
    <message>
        <source>Some letters of “{text}” could not be read. Try another encoding.</source>
        <translation>Einige Zeichen in „{text}“ waren nicht lesbar. Probier eine andere Kodierung.</translation>
    </message>
    <message>
        <source>All digits after the 15th are 0. A spreadsheet may have rounded them away.</source>
        <translation>Nach der 15. Ziffer kommen nur Nullen. Vielleicht hat ein Tabellenprogramm gerundet.</translation>
    </message>
    <message>
        <source>An empty cell among the tosses was skipped.</source>
        <translation>Eine leere Zelle zwischen den Würfen wurde übersprungen.</translation>
    </message>
    <message>
        <source>“{text}” was read as tosses. If it is part of a name, add a colon.</source>
        <translation>„{text}“ wurde als Würfe gelesen. Gehört es zum Namen, setz einen Doppelpunkt dahinter.</translation>
    </message>
    <message>
        <source>“{text}” says neither real nor fake, so the answer is left open.</source>
        <translation>„{text}“ heißt weder echt noch Fake, also bleibt die Antwort offen.</translation>
    </message>
    <message>
        <source>Yes, true and 1 were taken to mean a real coin.</source>
        <translation>Ja, wahr und 1 wurden als echte Münze verstanden.</translation>
    </message>
    <message>
        <source>“{text}” was skipped as a title or a total.</source>
        <translation>„{text}“ wurde als Titel oder Summe übersprungen.</translation>
    </message>
    <message>
        <source>No sequence was found in “{text}”.</source>
        <translation>In „{text}“ wurde keine Folge gefunden.</translation>
    </message>
    <message>
        <source>{name}: {cause} Double-click the cell to correct it.</source>
        <translation>{name}: {cause} Mit einem Doppelklick kannst du die Zelle korrigieren.</translation>
    </message>
    <message numerus="yes">
        <source>{n} left out. The first: {cause}</source>
        <translation>
            <numerusform>Ausgelassen: {cause}</numerusform>
            <numerusform>{n} ausgelassen. Der erste Fall: {cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line {line} and {n} more</source>
        <translation>
            <numerusform>Zeile {line} und {n} weitere</numerusform>
            <numerusform>Zeile {line} und {n} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Fake or real?</source>
        <translation>Echt oder Fake?</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Real</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>F</source>
        <comment>the key for Fake</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Take those again</source>
        <translation>Diese noch einmal aufnehmen</translation>
    </message>
    <message>
        <source>The name is unclear</source>
        <translation>Der Name ist unklar</translation>
    </message>
    <message>
        <source>No hand-ins were found</source>
        <translation>Keine Abgaben gefunden</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Für {name}</translation>
    </message>
    <message>
        <source>Which class are they for?</source>
        <translation>Für welche Klasse sind sie?</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message numerus="yes">
        <source>Sort out {n} names</source>
        <translation>
            <numerusform>{n} Namen klären</numerusform>
            <numerusform>{n} Namen klären</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} answers</source>
        <translation>
            <numerusform>{n} Antwort hinzufügen</numerusform>
            <numerusform>{n} Antworten hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nichts hinzuzufügen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Vote on more</source>
        <translation>Weiter abstimmen</translation>
    </message>
    <message>
        <source>We say real</source>
        <translation>Wir sagen: echt</translation>
    </message>
    <message>
        <source>Nobody scores: that needs the truth, and an answer from both sides.</source>
        <translation>Kein Punkt: Dazu braucht es die Wahrheit und eine Antwort von beiden Seiten.</translation>
    </message>
    <message>
        <source>Both are right.</source>
        <translation>Beide haben recht.</translation>
    </message>
    <message>
        <source>Both were wrong.</source>
        <translation>Beide lagen falsch.</translation>
    </message>
    <message>
        <source>A point for the class.</source>
        <translation>Ein Punkt für die Klasse.</translation>
    </message>
    <message>
        <source>A point for the Oracle.</source>
        <translation>Ein Punkt für das Orakel.</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Zum Spielstand</translation>
    </message>
    <message>
        <source>It was real</source>
        <translation>Sie war echt</translation>
    </message>
    <message>
        <source>The vote needs a few whole sheets. Type some, or paste the hand-ins here.</source>
        <translation>Die Abstimmung braucht ein paar ganze Blätter. Tippe einige ab oder füge hier die Abgaben ein.</translation>
    </message>
    <message>
        <source>Show me some tosses.</source>
        <translation>Zeigt mir ein paar Würfe.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>Von wem?</translation>
    </message>
    <message>
        <source>Sequence {number} of {total}, picked from our {all}. Real or fake? Hands up!</source>
        <translation>Folge {number} von {total}, aus unseren {all} gewählt. Echt oder Fake? Meldet euch!</translation>
    </message>
    <message>
        <source>Sequence {number} of {total}. Real or fake? Hands up!</source>
        <translation>Folge {number} von {total}. Echt oder Fake? Meldet euch!</translation>
    </message>
    <message>
        <source>We say fake</source>
        <translation>Wir sagen: Fake</translation>
    </message>
    <message>
        <source>The answers are in. What is the truth?</source>
        <translation>Die Antworten stehen fest. Was ist die Wahrheit?</translation>
    </message>
    <message>
        <source>Whoever wrote these tosses: unfold your sheet. Was it real?</source>
        <translation>Wer diese Würfe aufgeschrieben hat, faltet sein Blatt auf. Waren sie echt?</translation>
    </message>
    <message>
        <source>It was fake</source>
        <translation>Sie war Fake</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Next sequence</source>
        <translation>Nächste Folge</translation>
    </message>
    <message>
        <source>Type a sheet</source>
        <translation>Blatt abtippen</translation>
    </message>
    <message>
        <source>Correct the sheet</source>
        <translation>Blatt berichtigen</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Name, wenn du magst</translation>
    </message>
    <message>
        <source>Truth: ask in the lesson</source>
        <translation>Wahrheit: später fragen</translation>
    </message>
    <message>
        <source>Truth: real</source>
        <translation>Wahrheit: echt</translation>
    </message>
    <message>
        <source>Truth: fake</source>
        <translation>Wahrheit: Fake</translation>
    </message>
    <message>
        <source>Add the sheet</source>
        <translation>Blatt hinzufügen</translation>
    </message>
    <message>
        <source>Type the tosses, then press Enter.</source>
        <translation>Tippe die Würfe und drücke dann Enter.</translation>
    </message>
    <message>
        <source>The tosses that you typed have not been added yet.</source>
        <translation>Die getippten Würfe sind noch nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Type the tosses first. Escape goes back.</source>
        <translation>Tippe zuerst die Würfe. Mit Escape geht es zurück.</translation>
    </message>
    <message numerus="yes">
        <source>That is {n} tosses, not 100. Correct it, or press Enter again to keep it.</source>
        <translation>
            <numerusform>Das ist {n} Wurf, nicht 100. Berichtige das oder drücke noch einmal Enter.</numerusform>
            <numerusform>Das sind {n} Würfe, nicht 100. Berichtige das oder drücke noch einmal Enter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sheet of {n} tosses was added.</source>
        <translation>
            <numerusform>Ein Blatt mit {n} Wurf ist hinzugefügt.</numerusform>
            <numerusform>Ein Blatt mit {n} Würfen ist hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is in already. Nothing has changed.</source>
        <translation>Das ist schon da. Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Sheets so far: {count}. Type the next, or go back.</source>
        <translation>Blätter bisher: {count}. Tippe das nächste oder geh zurück.</translation>
    </message>
    <message>
        <source>“{key}” is not a toss. It was left out after toss {number}.</source>
        <translation>„{key}“ ist kein Wurf und wurde nach Wurf {number} ausgelassen.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>After toss {number}: {side}</source>
        <translation>Nach Wurf {number}: {side}</translation>
    </message>
    <message>
        <source>Before the first toss</source>
        <translation>Vor dem ersten Wurf</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>Was wir herausgefunden haben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Sequence {number}</source>
        <translation>Folge {number}</translation>
    </message>
    <message>
        <source>1. Fill in 100 tosses</source>
        <translation>1. Trag 100 Würfe ein</translation>
    </message>
    <message>
        <source>Your teacher will tell you in secret which to do: toss a real coin, or make the tosses up so that they look real. Write {heads} for heads and {tails} for tails, along each line from left to right.</source>
        <translation>Deine Lehrkraft sagt dir heimlich, was du tun sollst: eine echte Münze werfen oder Würfe erfinden, die echt aussehen. Schreib {heads} für Wappen und {tails} für Zahl, Zeile für Zeile von links nach rechts.</translation>
    </message>
    <message>
        <source>Read all the lines as one: runs and switches go on across lines. If a line ends {end} and the next starts {start}, that is a run of 5.</source>
        <translation>Lies alle Zeilen wie eine: Serien und Wechsel gehen über das Zeilenende weiter. Endet eine Zeile mit {end} und beginnt die nächste mit {start}, ist das eine Serie von 5.</translation>
    </message>
    <message>
        <source>2. Count</source>
        <translation>2. Zähle</translation>
    </message>
    <message>
        <source>A switch is a change of side. A run is a streak of one side. {example} has 2 switches, and its longest run is 3.</source>
        <translation>Bei einem Wechsel ändert sich die Seite. Bei einer Serie bleibt sie gleich. {example} hat 2 Wechsel, und die längste Serie ist 3 Würfe lang.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Wappen</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Coins usually make {low} to {high} switches.</source>
        <translation>Münzen machen meist {low} bis {high} Wechsel.</translation>
    </message>
    <message>
        <source>A coin’s longest run is usually {low} to {high}.</source>
        <translation>Die längste Serie einer Münze liegt meist bei {low} bis {high}.</translation>
    </message>
    <message>
        <source>3. Tick one, then fold it back along the dashes</source>
        <translation>3. Kreuze eins an und falte an der Strichlinie nach hinten</translation>
    </message>
    <message>
        <source>Real: I tossed a coin</source>
        <translation>Echt: Ich habe eine Münze geworfen</translation>
    </message>
    <message>
        <source>Fake: I made them up</source>
        <translation>Fake: Ich habe sie erfunden</translation>
    </message>
    <message>
        <source>Tell half the class, in secret, to toss a coin, and the rest to invent. Pupils write 100 tosses.</source>
        <translation>Sag der halben Klasse heimlich, dass sie eine Münze werfen soll. Die anderen erfinden. Alle notieren 100 Würfe.</translation>
    </message>
    <message>
        <source>Pupils count, tick their answer and fold it back. Meanwhile borrow two to four sheets: “Type a sheet”.</source>
        <translation>Die Klasse zählt, kreuzt an und faltet um. Leih dir derweil zwei bis vier Blätter: „Blatt abtippen“.</translation>
    </message>
    <message>
        <source>For each sequence take a show of hands, press its key, hear the Oracle, and ask for the truth.</source>
        <translation>Lass über jede Folge abstimmen, drück die Taste, hör das Orakel an und frag nach der Wahrheit.</translation>
    </message>
    <message>
        <source>Those who tossed call out switches and longest run, as in 48 7. Then those who invented.</source>
        <translation>Wer geworfen hat, nennt Wechsel und längste Serie, etwa 48 7. Dann alle, die erfunden haben.</translation>
    </message>
    <message>
        <source>Pupils count each row’s dots outside the usual range. Ask if that could be luck, then reveal.</source>
        <translation>Die Klasse zählt je Reihe die Punkte außerhalb des üblichen Bereichs. Frag, ob das Zufall sein kann, und deck auf.</translation>
    </message>
    <message>
        <source>Ask: would it be fair to punish somebody for an unusual count? Then reveal the findings.</source>
        <translation>Frag: Wäre es gerecht, jemanden für eine ungewöhnliche Zahl zu bestrafen? Deck dann die Ergebnisse auf.</translation>
    </message>
    <message>
        <source>In 100 tosses, at least 9 coins in 10 make {low} to {high} switches. At least 9 in 10 have a longest run of {shortest} to {longest}.</source>
        <translation>In 100 Würfen machen mindestens 9 von 10 Münzen {low} bis {high} Wechsel. Bei mindestens 9 von 10 ist die längste Serie {shortest} bis {longest} Würfe lang.</translation>
    </message>
    <message>
        <source>Pupils learn that chance makes longer runs than people expect, and that evidence is not proof.</source>
        <translation>Die Klasse lernt, dass der Zufall längere Serien macht als erwartet, und dass ein Hinweis kein Beweis ist.</translation>
    </message>
    <message>
        <source>You need a projector, a worksheet for each pupil, and coins for half the class.</source>
        <translation>Du brauchst einen Beamer, ein Arbeitsblatt pro Person und Münzen für die halbe Klasse.</translation>
    </message>
    <message>
        <source>In a computer room, pupils hand in their tosses instead. Paste those, and nobody needs to call out.</source>
        <translation>Im Computerraum geben alle ihre Würfe selbst ab. Füge sie ein, dann muss niemand Zahlen nennen.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>People who invent tosses tend to switch more often, and to stop their runs sooner. Yours may not.</source>
        <translation>Wer Würfe erfindet, wechselt meist öfter und beendet Serien früher. In deiner Klasse muss das nicht so sein.</translation>
    </message>
    <message>
        <source>Some honest coins land outside the usual range. An unusual count is evidence, not proof.</source>
        <translation>Manche echten Münzen landen außerhalb des üblichen Bereichs. Eine ungewöhnliche Zahl ist ein Hinweis, kein Beweis.</translation>
    </message>
    <message>
        <source>A plan for 45 minutes</source>
        <translation>Ein Plan für 45 Minuten</translation>
    </message>
    <message>
        <source>The truth: {truth}.</source>
        <translation>Die Wahrheit: {truth}.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Echt</translation>
    </message>
    <message>
        <source>Toss a coin 100 times. Write down just what it shows, even if it looks odd.</source>
        <translation>Wirf 100-mal eine Münze. Notiere genau, was sie zeigt, auch wenn es seltsam aussieht.</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Fake</translation>
    </message>
    <message>
        <source>Make up 100 tosses, with no coin. Try to make them look real.</source>
        <translation>Erfinde 100 Würfe, ohne Münze. Lass sie echt aussehen.</translation>
    </message>
    <message>
        <source>Your teacher tells you in secret which to do. Keep it to yourself!</source>
        <translation>Du erfährst heimlich, was du tun sollst. Verrate es nicht!</translation>
    </message>
    <message>
        <source>Here there are {switches} switches, and the longest run is {run}.</source>
        <translation>Hier sind es {switches} Wechsel, und die längste Serie ist {run}.</translation>
    </message>
    <message>
        <source>Count your switches and your longest run. Both go on across lines.</source>
        <translation>Zähle deine Wechsel und deine längste Serie. Beide gehen über das Zeilenende weiter.</translation>
    </message>
    <message>
        <source>{what} in {length} tosses</source>
        <translation>{what} in {length} Würfen</translation>
    </message>
    <message numerus="yes">
        <source>{n} sheets are left out: too short, or miscounted.</source>
        <translation>
            <numerusform>{n} Blatt fehlt: zu kurz oder verzählt.</numerusform>
            <numerusform>{n} Blätter fehlen: zu kurz oder verzählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfold your sheets. If yours is real, call out your switches, then your longest run.</source>
        <translation>Faltet die Blätter auf. Ist deins echt, nenne deine Wechsel und dann deine längste Serie.</translation>
    </message>
    <message>
        <source>If yours is fake, call out your switches, then your longest run.</source>
        <translation>Ist deins erfunden, nenne deine Wechsel und dann deine längste Serie.</translation>
    </message>
    <message>
        <source>Not if it is in the computer already.</source>
        <translation>Außer es ist schon im Computer.</translation>
    </message>
    <message>
        <source>Fakes outside the usual range: {count} of {all}. Coins would give about {luck}.</source>
        <translation>Erfundene außerhalb des üblichen Bereichs: {count} von {all}. Bei Münzen wären es etwa {luck}.</translation>
    </message>
    <message>
        <source>Outside the usual range: {count} of {all}. Coins would give about {luck}.</source>
        <translation>Außerhalb des üblichen Bereichs: {count} von {all}. Bei Münzen wären es etwa {luck}.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes switch more than our coins.</source>
        <translation>Als Gruppe wechseln unsere Fakes aber öfter als unsere Münzen.</translation>
    </message>
    <message>
        <source>Our sheets are counted already. Call out only if yours is {truth} and on paper.</source>
        <translation>Unsere Blätter sind schon gezählt. Melde dich nur, wenn deins {truth} ist und auf Papier steht.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes switch less than our coins.</source>
        <translation>Als Gruppe wechseln unsere Fakes aber seltener als unsere Münzen.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes have longer runs than our coins.</source>
        <translation>Als Gruppe haben unsere Fakes aber längere Serien als unsere Münzen.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes have shorter runs than our coins.</source>
        <translation>Als Gruppe haben unsere Fakes aber kürzere Serien als unsere Münzen.</translation>
    </message>
    <message>
        <source>Luck alone could put that many outside.</source>
        <translation>So viele können rein zufällig außerhalb liegen.</translation>
    </message>
    <message>
        <source>Luck seldom does that. Some were miscounted, or made up.</source>
        <translation>Das macht der Zufall selten. Einige sind verzählt oder erfunden.</translation>
    </message>
    <message>
        <source>Our fakers switch too often.</source>
        <translation>Wer bei uns erfindet, wechselt zu oft.</translation>
    </message>
    <message>
        <source>Our fakers’ runs are too long.</source>
        <translation>Unsere erfundenen Serien sind zu lang.</translation>
    </message>
    <message>
        <source>Our fakers switch too seldom.</source>
        <translation>Wer bei uns erfindet, wechselt zu selten.</translation>
    </message>
    <message>
        <source>Our fakers’ runs are too short.</source>
        <translation>Unsere erfundenen Serien sind zu kurz.</translation>
    </message>
    <message>
        <source>Our fakers miss on both sides.</source>
        <translation>Unsere erfundenen Folgen liegen auf beiden Seiten daneben.</translation>
    </message>
    <message>
        <source>How many of each row are outside? Could that be luck?</source>
        <translation>Wie viele je Reihe liegen außerhalb? Kann das Zufall sein?</translation>
    </message>
    <message>
        <source>No counts are in yet.</source>
        <translation>Es gibt noch keine Zahlen.</translation>
    </message>
    <message>
        <source>More of our real sheets are outside than luck explains, so check their counts.</source>
        <translation>Mehr echte Blätter liegen außerhalb, als der Zufall erklärt. Zählt sie nach.</translation>
    </message>
    <message>
        <source>Real sheets outside a usual range: {count} of {all}.</source>
        <translation>Echte Blätter außerhalb eines üblichen Bereichs: {count} von {all}.</translation>
    </message>
    <message>
        <source>Even {share} of honest coins have unusual switches.</source>
        <translation>Auch {share} der ehrlichen Münzen wechseln ungewöhnlich oft oder selten.</translation>
    </message>
    <message>
        <source>No. An unusual count is evidence, not proof.</source>
        <translation>Nein. Eine ungewöhnliche Zahl ist ein Hinweis, kein Beweis.</translation>
    </message>
    <message>
        <source>If a sheet has an unusual count, does that prove that it is fake?</source>
        <translation>Beweist eine ungewöhnliche Zahl, dass ein Blatt erfunden ist?</translation>
    </message>
    <message>
        <source>Real {real}, fake {fake}</source>
        <translation>Echt {real}; Fake {fake}</translation>
    </message>
    <message>
        <source>(dots are fake, rings real; with medians)</source>
        <translation>(Punkte sind Fake, Ringe echt; mit Medianen)</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>Orakel</translation>
    </message>
    <message>
        <source>Tells real tosses from fake.</source>
        <translation>Unterscheidet echte Würfe von Fakes.</translation>
    </message>
    <message>
        <source>Do not feel bad. I have studied a great many people.</source>
        <translation>Grämt euch nicht. Ich habe sehr viele Menschen studiert.</translation>
    </message>
    <message>
        <source>So many eyes, and I have only one.</source>
        <translation>So viele Augen, und ich habe nur eins.</translation>
    </message>
    <message>
        <source>We see alike, you and I.</source>
        <translation>Wir sehen gleich gut, ihr und ich.</translation>
    </message>
    <message>
        <source>A real coin, or made up? You first.</source>
        <translation>Echte Münze oder erfunden? Ihr zuerst.</translation>
    </message>
    <message>
        <source>Ask {name}. Was it real?</source>
        <translation>Fragt {name}. War sie echt?</translation>
    </message>
    <message>
        <source>That was a close one, and I guessed wrong.</source>
        <translation>Das war knapp, und ich lag daneben.</translation>
    </message>
    <message>
        <source>A coin almost never does that. Was it written down right?</source>
        <translation>Das macht eine Münze fast nie. Wurde alles richtig notiert?</translation>
    </message>
    <message>
        <source>Well made. It fooled me.</source>
        <translation>Gut gemacht. Das hat mich getäuscht.</translation>
    </message>
    <message>
        <source>An honest coin, and I doubted it.</source>
        <translation>Eine ehrliche Münze, und ich zweifelte.</translation>
    </message>
    <message>
        <source>The class says: {vote}. The Oracle says: {call}.</source>
        <translation>Die Klasse sagt: {vote}. Das Orakel sagt: {call}.</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <translation>Hmm…</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>Die Klasse sagt</translation>
    </message>
    <message>
        <source>The Oracle says</source>
        <translation>Das Orakel sagt</translation>
    </message>
    <message>
        <source>{right} of {all} right</source>
        <translation>{right} von {all} richtig</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Save report (PDF)</source>
        <translation>Bericht speichern (PDF)</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Namen verbergen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Compare classes</source>
        <translation>Klassen vergleichen</translation>
    </message>
    <message>
        <source>Back to my class</source>
        <translation>Zu meiner Klasse</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Print and export</source>
        <translation>Druck und Export</translation>
    </message>
    <message>
        <source>Simulated pupil {number}</source>
        <translation>Simuliertes Kind {number}</translation>
    </message>
    <message>
        <source>Start this lesson again?</source>
        <translation>Diese Stunde neu beginnen?</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Save worksheet (PDF)</source>
        <translation>Arbeitsblatt (PDF)</translation>
    </message>
    <message>
        <source>{lesson} - worksheet</source>
        <translation>{lesson} - Arbeitsblatt</translation>
    </message>
    <message>
        <source>Save plan (PDF)</source>
        <translation>Plan speichern (PDF)</translation>
    </message>
    <message>
        <source>{lesson} - plan</source>
        <translation>{lesson} - Verlaufsplan</translation>
    </message>
    <message>
        <source>The workbook has names, answers, the plot and the findings. The report has no names.</source>
        <translation>Die Arbeitsmappe enthält Namen, Antworten, Diagramm und Ergebnisse. Der Bericht nennt keine Namen.</translation>
    </message>
    <message>
        <source>The class’s results</source>
        <translation>Die Ergebnisse der Klasse</translation>
    </message>
    <message>
        <source>For the printer</source>
        <translation>Zum Drucken</translation>
    </message>
    <message>
        <source>A worksheet for the pupils, and a plan with timings and answers for you.</source>
        <translation>Ein Arbeitsblatt für die Klasse und ein Plan mit Zeiten und Lösungen für dich.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Sample class (simulated)</source>
        <translation>Beispielklasse (simuliert)</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Stunde starten</translation>
    </message>
    <message>
        <source>Try a sample class</source>
        <translation>Beispielklasse testen</translation>
    </message>
    <message>
        <source>With one computer, print the worksheet and start: pupils call out their numbers. In a computer room they use “I’m a pupil”, and you paste or drop their hand-ins here.</source>
        <translation>Mit einem Computer: Arbeitsblatt drucken und starten, die Klasse nennt ihre Zahlen. Im Computerraum geben alle selbst ab, und du fügst die Abgaben hier ein oder ziehst sie her.</translation>
    </message>
    <message>
        <source>Clear the answers</source>
        <translation>Antworten löschen</translation>
    </message>
    <message>
        <source>Keep the answers</source>
        <translation>Antworten behalten</translation>
    </message>
    <message>
        <source>It goes back to its first step. Do you want to keep the class’s answers?</source>
        <translation>Sie geht zum ersten Schritt zurück. Willst du die Antworten der Klasse behalten?</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs have answered.</source>
        <translation>
            <numerusform>{n} Paar hat geantwortet.</numerusform>
            <numerusform>{n} Paare haben geantwortet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pupils have answered.</source>
        <translation>
            <numerusform>{n} Kind hat geantwortet.</numerusform>
            <numerusform>{n} Kinder haben geantwortet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing.</source>
        <translation>
            <numerusform>{n} fehlt.</numerusform>
            <numerusform>{n} fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Zum Schluss</translation>
    </message>
    <message>
        <source>Carry on: {number} of {total}</source>
        <translation>Weiter: {number} von {total}</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>So few tosses tell me almost nothing.</source>
        <translation>So wenige Würfe verraten mir fast nichts.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>{share} sure</source>
        <translation>Zu {share} sicher</translation>
    </message>
    <message>
        <source>Very sure is still not certain.</source>
        <translation>Sehr sicher ist nicht ganz sicher.</translation>
    </message>
    <message numerus="yes">
        <source>{share} sure still means wrong about {n} times in 100.</source>
        <translation>
            <numerusform>{share} sicher heißt: etwa {n} von 100 Antworten ist falsch.</numerusform>
            <numerusform>{share} sicher heißt: etwa {n} von 100 Antworten sind falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>A switch is a change of side. A run is a streak of one side.</source>
        <translation>Ein Wechsel: Die Seite ändert sich. Eine Serie: dieselbe Seite in Folge.</translation>
    </message>
    <message>
        <source>Fewer than 1 in 100 go that far.</source>
        <translation>Weniger als 1 von 100 geht so weit.</translation>
    </message>
    <message numerus="yes">
        <source>About {n} in 100 go that far.</source>
        <translation>
            <numerusform>Etwa {n} von 100 geht so weit.</numerusform>
            <numerusform>Etwa {n} von 100 gehen so weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heads: {seen}. Coins usually give {low} to {high}.</source>
        <translation>Wappen: {seen}. Münzen zeigen meist {low} bis {high}.</translation>
    </message>
    <message>
        <source>Switches: {seen}. Coins usually make {low} to {high}.</source>
        <translation>Wechsel: {seen}. Münzen machen meist {low} bis {high}.</translation>
    </message>
    <message>
        <source>Longest run: {seen}. Coins usually reach {low} to {high}.</source>
        <translation>Längste Serie: {seen}. Münzen schaffen meist {low} bis {high}.</translation>
    </message>
    <message>
        <source>Still, as a whole it looks real.</source>
        <translation>Im Ganzen wirkt sie aber echt.</translation>
    </message>
    <message>
        <source>It could be either. When in doubt, I say real.</source>
        <translation>Beides ist möglich. Im Zweifel sage ich: echt.</translation>
    </message>
    <message>
        <source>A toss matches the one {lag} places before it {times} times in {cases}. For a coin it is about half.</source>
        <translation>Ein Wurf gleicht dem {lag} Plätze davor in {times} von {cases} Fällen. Bei Münzen etwa in der Hälfte.</translation>
    </message>
    <message>
        <source>No one count stands out, but as a whole it looks made up.</source>
        <translation>Keine Zahl fällt auf, aber im Ganzen wirkt sie erfunden.</translation>
    </message>
    <message>
        <source>Tosses: {length}  ·  Switches: {switches}  ·  Longest run: {run}</source>
        <translation>Würfe: {length}  ·  Wechsel: {switches}  ·  Längste Serie: {run}</translation>
    </message>
    <message>
        <source>Level at {high}–{low}</source>
        <translation>Unentschieden, {high}:{low}</translation>
    </message>
    <message>
        <source>The class wins, {high}–{low}</source>
        <translation>Die Klasse gewinnt {high}:{low}</translation>
    </message>
    <message>
        <source>The Oracle wins, {high}–{low}</source>
        <translation>Das Orakel gewinnt {high}:{low}</translation>
    </message>
    <message>
        <source>Right answers out of {out_of}: the class {of_class}, the Oracle {of_oracle}.</source>
        <translation>Richtige Antworten von {out_of}: die Klasse {of_class}, das Orakel {of_oracle}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more classes could not be read.</source>
        <translation>
            <numerusform>{n} weitere Klasse ließ sich nicht lesen.</numerusform>
            <numerusform>{n} weitere Klassen ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in {name} is damaged. Its file has been left as it is.</source>
        <translation>Die Klasse in {name} ist beschädigt. Ihre Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>The class in {name} needs a newer Coin Games. Its file has been left as it is.</source>
        <translation>Die Klasse in {name} braucht ein neueres Coin Games. Ihre Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Could not read the class in {name}: {cause}.</source>
        <translation>Die Klasse in {name} ließ sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Could not delete “{name}”: {cause}.</source>
        <translation>„{name}“ ließ sich nicht löschen: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” was changed elsewhere, so it has not been deleted. Look at it again first.</source>
        <translation>„{name}“ wurde woanders geändert und deshalb nicht gelöscht. Sieh sie dir erst noch einmal an.</translation>
    </message>
    <message>
        <source>“{name}” was deleted elsewhere. You have changed it since, so it is kept.</source>
        <translation>„{name}“ wurde woanders gelöscht. Du hast sie seitdem geändert, deshalb bleibt sie erhalten.</translation>
    </message>
    <message>
        <source>This class’s file was changed elsewhere. Both are kept, and this one is now “{name}”.</source>
        <translation>Die Datei dieser Klasse wurde woanders geändert. Beide bleiben erhalten, diese heißt jetzt „{name}“.</translation>
    </message>
    <message>
        <source>renaming the class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>changing the class list</source>
        <translation>Klassenliste ändern</translation>
    </message>
    <message numerus="yes">
        <source>adding {n} answers</source>
        <translation>
            <numerusform>{n} Antwort hinzufügen</numerusform>
            <numerusform>{n} Antworten hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removing {n} answers</source>
        <translation>
            <numerusform>{n} Antwort entfernen</numerusform>
            <numerusform>{n} Antworten entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>one step of the vote</source>
        <translation>ein Schritt der Abstimmung</translation>
    </message>
    <message>
        <source>going to step {number}</source>
        <translation>Wechsel zu Schritt {number}</translation>
    </message>
    <message>
        <source>what was shown in step {number}</source>
        <translation>was in Schritt {number} gezeigt wurde</translation>
    </message>
    <message>
        <source>starting the lesson again</source>
        <translation>Stunde von vorn beginnen</translation>
    </message>
    <message>
        <source>It starts from how people in general play, and then learns you.</source>
        <translation>Es geht davon aus, wie Menschen meist spielen, und lernt dann dich kennen.</translation>
    </message>
    <message>
        <source>It was {share} sure that you would pick {move}. {reason}</source>
        <translation>Dein Gegner war zu {share} sicher, dass du {move} wählst. {reason}</translation>
    </message>
    <message>
        <source>Right hunch</source>
        <translation>Richtig geahnt</translation>
    </message>
    <message>
        <source>Wrong, or none</source>
        <translation>Falsch oder nichts</translation>
    </message>
    <message>
        <source>How sure it was, round by round</source>
        <translation>Wie sicher es war, pro Runde</translation>
    </message>
    <message numerus="yes">
        <source>{n} times</source>
        <translation>
            <numerusform>{n}-mal</numerusform>
            <numerusform>{n}-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {wins}, lost {losses} and tied {ties}.</source>
        <translation>Gewonnen: {wins}, verloren: {losses}, unentschieden: {ties}.</translation>
    </message>
    <message>
        <source>These are its throws so far. It picks by pure chance, so no plan beats it and no habit hurts you.</source>
        <translation>Das sind seine bisherigen Züge. Er wählt rein zufällig: Kein Plan schlägt ihn, keine Gewohnheit schadet dir.</translation>
    </message>
    <message>
        <source>It has guessed {share} of your choices.</source>
        <translation>Bisher wurden {share} deiner Züge erraten.</translation>
    </message>
    <message>
        <source>I have studied many people. None of them was random.</source>
        <translation>Ich habe viele Menschen studiert. Keiner war zufällig.</translation>
    </message>
    <message>
        <source>Sit. Choose freely, if you can.</source>
        <translation>Setz dich. Wähle frei, wenn du kannst.</translation>
    </message>
    <message>
        <source>You return. We had not finished.</source>
        <translation>Du kehrst zurück. Wir waren noch nicht fertig.</translation>
    </message>
    <message>
        <source>The mist thins.</source>
        <translation>Der Nebel lichtet sich.</translation>
    </message>
    <message>
        <source>And so it goes.</source>
        <translation>So nimmt es seinen Lauf.</translation>
    </message>
    <message>
        <source>Another point drifts my way.</source>
        <translation>Wieder schwebt mir ein Punkt zu.</translation>
    </message>
    <message>
        <source>A cloud passed over the glass.</source>
        <translation>Eine Wolke zog über die Kugel.</translation>
    </message>
    <message>
        <source>Enjoy that one.</source>
        <translation>Genieße ihn.</translation>
    </message>
    <message>
        <source>Curious.</source>
        <translation>Sonderbar.</translation>
    </message>
    <message>
        <source>Again, and again, and again.</source>
        <translation>Wieder und wieder und wieder.</translation>
    </message>
    <message>
        <source>Do you feel watched?</source>
        <translation>Fühlst du dich beobachtet?</translation>
    </message>
    <message>
        <source>How clear the glass is today.</source>
        <translation>Wie klar die Kugel heute ist.</translation>
    </message>
    <message>
        <source>The glass has gone cloudy.</source>
        <translation>Die Kugel hat sich getrübt.</translation>
    </message>
    <message>
        <source>Who taught you that?</source>
        <translation>Wer hat dich das gelehrt?</translation>
    </message>
    <message>
        <source>I did not foresee this.</source>
        <translation>Das sah ich nicht voraus.</translation>
    </message>
    <message>
        <source>Level again. I only needed time.</source>
        <translation>Wieder gleichauf. Ich brauchte nur Zeit.</translation>
    </message>
    <message>
        <source>Level? You were so far behind.</source>
        <translation>Gleichauf? Du lagst so weit zurück.</translation>
    </message>
    <message>
        <source>One more, and it is written.</source>
        <translation>Noch einer, dann steht es geschrieben.</translation>
    </message>
    <message>
        <source>You need just one. I feel a crack in the glass.</source>
        <translation>Dir fehlt nur einer. Ich spüre einen Riss in der Kugel.</translation>
    </message>
    <message>
        <source>So it is written. Come again.</source>
        <translation>So steht es geschrieben. Komm wieder.</translation>
    </message>
    <message>
        <source>The glass was kind to me today.</source>
        <translation>Die Kugel war mir heute gnädig.</translation>
    </message>
    <message>
        <source>I looked, and I could not see you.</source>
        <translation>Ich schaute, doch ich sah dich nicht.</translation>
    </message>
    <message>
        <source>Today the future was yours.</source>
        <translation>Heute gehörte die Zukunft dir.</translation>
    </message>
    <message numerus="yes">
        <source>You again. I remember {n} of your moves.</source>
        <translation>
            <numerusform>Du wieder. Ich kenne noch {n} Zug von dir.</numerusform>
            <numerusform>Du wieder. Ich kenne noch {n} deiner Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has studied real people, and learns you fast.</source>
        <translation>Hat echte Menschen studiert und durchschaut dich schnell.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Has a habit.</source>
        <translation>Hat eine Gewohnheit.</translation>
    </message>
    <message>
        <source>It always picks at random, so no plan beats it and no habit hurts you.</source>
        <translation>Er wählt immer zufällig: Kein Plan schlägt ihn, keine Gewohnheit schadet dir.</translation>
    </message>
    <message>
        <source>It always makes its first move at random.</source>
        <translation>Den ersten Zug macht dein Gegner immer zufällig.</translation>
    </message>
    <message>
        <source>It had not yet seen enough of your moves, so it guessed.</source>
        <translation>Dein Gegner kannte noch zu wenige deiner Züge und hat geraten.</translation>
    </message>
    <message>
        <source>Nothing pointed clearly to one move, so it guessed.</source>
        <translation>Nichts sprach klar für einen Zug, also hat dein Gegner geraten.</translation>
    </message>
    <message>
        <source>It had not yet seen what you do after {pattern}, so it guessed.</source>
        <translation>Dein Gegner wusste noch nicht, was du nach {pattern} tust, und hat geraten.</translation>
    </message>
    <message>
        <source>After {pattern} you had picked each side equally often, so it guessed.</source>
        <translation>Nach {pattern} hattest du beide Seiten gleich oft gewählt, also hat dein Gegner geraten.</translation>
    </message>
    <message>
        <source>No one habit of yours stood out, so it went by many small hints together.</source>
        <translation>Keine Gewohnheit stach heraus, also zählten viele kleine Hinweise zusammen.</translation>
    </message>
    <message>
        <source>No one habit stood out, so it went by small hints from this match and earlier ones.</source>
        <translation>Keine Gewohnheit stach heraus, also zählten kleine Hinweise aus diesem und früheren Matches.</translation>
    </message>
    <message>
        <source>No one habit of yours stood out, so it followed a simple rule that had been working.</source>
        <translation>Keine Gewohnheit stach heraus, also folgte dein Gegner einer einfachen, bewährten Regel.</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>Wappen</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>You had picked {move} {times} times out of {cases}.</source>
        <translation>Du hattest {times} von {cases} Mal {move} gewählt.</translation>
    </message>
    <message>
        <source>You like {move}. {times} times out of {cases}.</source>
        <translation>Du magst {move}. {times} von {cases} Mal.</translation>
    </message>
    <message numerus="yes">
        <source>After {pattern} you had picked {move} {n} times out of {cases}.</source>
        <translation>
            <numerusform>Nach {pattern} hattest du {n} von {cases} Mal {move} gewählt.</numerusform>
            <numerusform>Nach {pattern} hattest du {n} von {cases} Mal {move} gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {pattern} you pick {move}. {times} times out of {cases}.</source>
        <translation>Nach {pattern} nimmst du {move}. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>Your last {rounds} moves had all been {pattern}.</source>
        <translation>Deine letzten {rounds} Züge waren alle {pattern}.</translation>
    </message>
    <message>
        <source>The same again? I noticed.</source>
        <translation>Schon wieder dasselbe? Hab ich gemerkt.</translation>
    </message>
    <message>
        <source>Your last {rounds} moves had kept repeating {pattern}.</source>
        <translation>Deine letzten {rounds} Züge hatten ständig {pattern} wiederholt.</translation>
    </message>
    <message>
        <source>You have been going round in circles.</source>
        <translation>Du drehst dich im Kreis.</translation>
    </message>
    <message>
        <source>You had played your last {rounds} moves before, in the same order.</source>
        <translation>Deine letzten {rounds} Züge hattest du schon einmal genau so gespielt.</translation>
    </message>
    <message>
        <source>I have seen you play these moves before.</source>
        <translation>Diese Züge kenne ich schon von dir.</translation>
    </message>
    <message>
        <source>You did that the last two times this came up.</source>
        <translation>Das hast du in dieser Lage die letzten zwei Male auch getan.</translation>
    </message>
    <message>
        <source>{situation} It knew of no habit after that, so it guessed.</source>
        <translation>{situation} Dein Gegner kannte dafür keine Gewohnheit und hat geraten.</translation>
    </message>
    <message>
        <source>It went by a rhythm in your earlier moves.</source>
        <translation>Dein Gegner richtete sich nach einem Rhythmus in deinen früheren Zügen.</translation>
    </message>
    <message>
        <source>You had won, stayed and won again.</source>
        <translation>Du hattest gewonnen, nicht gewechselt und wieder gewonnen.</translation>
    </message>
    <message>
        <source>You had won, switched and won again.</source>
        <translation>Du hattest gewonnen, gewechselt und wieder gewonnen.</translation>
    </message>
    <message>
        <source>You had won, stayed and lost.</source>
        <translation>Du hattest gewonnen, nicht gewechselt und verloren.</translation>
    </message>
    <message>
        <source>You had won, switched and lost.</source>
        <translation>Du hattest gewonnen, gewechselt und verloren.</translation>
    </message>
    <message>
        <source>You had lost, stayed and won.</source>
        <translation>Du hattest verloren, nicht gewechselt und gewonnen.</translation>
    </message>
    <message>
        <source>You had lost, switched and won.</source>
        <translation>Du hattest verloren, gewechselt und gewonnen.</translation>
    </message>
    <message>
        <source>You had lost, stayed and lost again.</source>
        <translation>Du hattest verloren, nicht gewechselt und wieder verloren.</translation>
    </message>
    <message>
        <source>You had lost, switched and lost again.</source>
        <translation>Du hattest verloren, gewechselt und wieder verloren.</translation>
    </message>
    <message>
        <source>{situation} The last two times, you switched next.</source>
        <translation>{situation} Die letzten beiden Male hast du dann gewechselt.</translation>
    </message>
    <message>
        <source>{situation} The last two times, you stayed next.</source>
        <translation>{situation} Die letzten beiden Male bliebst du dann dabei.</translation>
    </message>
    <message>
        <source>You had stayed {times} times out of {cases}.</source>
        <translation>Du warst {times} von {cases} Mal dabei geblieben.</translation>
    </message>
    <message>
        <source>You like to stay. {times} times out of {cases}.</source>
        <translation>Du bleibst gern dabei. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>You had switched {times} times out of {cases}.</source>
        <translation>Du hattest {times} von {cases} Mal gewechselt.</translation>
    </message>
    <message>
        <source>You like to switch. {times} times out of {cases}.</source>
        <translation>Du wechselst gern. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>You had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Du hattest {times} von {cases} Mal gewählt, was deinen letzten Zug schlägt.</translation>
    </message>
    <message>
        <source>You pick what beats your last move. {times} out of {cases}.</source>
        <translation>Du nimmst, was deinen letzten Zug schlägt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>You had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Du hattest {times} von {cases} Mal gewählt, was gegen deinen letzten Zug verliert.</translation>
    </message>
    <message>
        <source>You pick what your last move beats. {times} out of {cases}.</source>
        <translation>Du nimmst, was gegen deinen letzten Zug verliert. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a win you had stayed {times} times out of {cases}.</source>
        <translation>Nach einem Sieg warst du {times} von {cases} Mal dabei geblieben.</translation>
    </message>
    <message>
        <source>After a win you stay. {times} times out of {cases}.</source>
        <translation>Nach einem Sieg bleibst du dabei. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a win you had switched {times} times out of {cases}.</source>
        <translation>Nach einem Sieg hattest du {times} von {cases} Mal gewechselt.</translation>
    </message>
    <message>
        <source>After a win you switch. {times} times out of {cases}.</source>
        <translation>Nach einem Sieg wechselst du. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a win you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Nach einem Sieg hattest du {times} von {cases} Mal gewählt, was deinen letzten Zug schlägt.</translation>
    </message>
    <message>
        <source>After a win you pick what beats your move. {times} out of {cases}.</source>
        <translation>Gewinnst du, nimmst du, was deinen Zug schlägt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a win you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Nach einem Sieg hattest du {times} von {cases} Mal gewählt, was gegen deinen letzten Zug verliert.</translation>
    </message>
    <message>
        <source>After a win you pick what your move beats. {times} out of {cases}.</source>
        <translation>Gewinnst du, nimmst du, was deinem Zug unterliegt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a loss you had stayed {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage warst du {times} von {cases} Mal dabei geblieben.</translation>
    </message>
    <message>
        <source>After a loss you stay. {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage bleibst du dabei. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a loss you had switched {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage hattest du {times} von {cases} Mal gewechselt.</translation>
    </message>
    <message>
        <source>After a loss you switch. {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage wechselst du. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a loss you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage hattest du {times} von {cases} Mal gewählt, was deinen letzten Zug schlägt.</translation>
    </message>
    <message>
        <source>After a loss you pick what beats your move. {times} out of {cases}.</source>
        <translation>Verlierst du, nimmst du, was deinen Zug schlägt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a loss you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Nach einer Niederlage hattest du {times} von {cases} Mal gewählt, was gegen deinen letzten Zug verliert.</translation>
    </message>
    <message>
        <source>After a loss you pick what your move beats. {times} out of {cases}.</source>
        <translation>Verlierst du, nimmst du, was deinem Zug unterliegt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a tie you had stayed {times} times out of {cases}.</source>
        <translation>Nach einem Unentschieden warst du {times} von {cases} Mal dabei geblieben.</translation>
    </message>
    <message>
        <source>After a tie you stay. {times} times out of {cases}.</source>
        <translation>Nach Unentschieden bleibst du dabei. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a tie you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Nach einem Unentschieden hattest du {times} von {cases} Mal gewählt, was deinen letzten Zug schlägt.</translation>
    </message>
    <message>
        <source>After a tie you pick what beats your move. {times} out of {cases}.</source>
        <translation>Nach Unentschieden nimmst du, was deinen Zug schlägt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>After a tie you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Nach einem Unentschieden hattest du {times} von {cases} Mal gewählt, was gegen deinen letzten Zug verliert.</translation>
    </message>
    <message>
        <source>After a tie you pick what your move beats. {times} out of {cases}.</source>
        <translation>Nach Unentschieden nimmst du, was deinem Zug unterliegt. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>At such a point you had changed your move in the same way {times} times out of {cases}.</source>
        <translation>An so einer Stelle hattest du {times} von {cases} Mal auf dieselbe Art gewechselt.</translation>
    </message>
    <message>
        <source>You change in the same way. {times} times out of {cases}.</source>
        <translation>Du wechselst auf dieselbe Art. {times} von {cases} Mal.</translation>
    </message>
    <message>
        <source>These are the last {rounds} rounds.</source>
        <translation>Das sind die letzten {rounds} Runden.</translation>
    </message>
    <message>
        <source>The line is your lead.</source>
        <translation>Die Linie zeigt deinen Vorsprung.</translation>
    </message>
    <message>
        <source>Round {number}: {name} won, with {move} against {reply}.</source>
        <translation>Runde {number}: {name} hat gewonnen, mit {move} gegen {reply}.</translation>
    </message>
    <message>
        <source>Round {number}: a tie, with {move} each.</source>
        <translation>Runde {number}: unentschieden, beide mit {move}.</translation>
    </message>
    <message>
        <source>Round {number}: you chose {move} and it chose {reply}, so you won.</source>
        <translation>Runde {number}: Du hattest {move}, dein Gegner {reply}, also hast du gewonnen.</translation>
    </message>
    <message>
        <source>Round {number}: you chose {move} and it chose {reply}, so you lost.</source>
        <translation>Runde {number}: Du hattest {move}, dein Gegner {reply}, also hast du verloren.</translation>
    </message>
    <message>
        <source>It was {share} sure of {move}.</source>
        <translation>Dein Gegner rechnete zu {share} mit {move}.</translation>
    </message>
    <message>
        <source>It expected {move}.</source>
        <translation>Dein Gegner rechnete mit {move}.</translation>
    </message>
    <message>
        <source>Your tell</source>
        <translation>Deine Marotte</translation>
    </message>
    <message>
        <source>Drill again</source>
        <translation>Noch mal üben</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Ein Match spielen</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Abgewöhnen</translation>
    </message>
    <message>
        <source>The line is how far ahead {name} was.</source>
        <translation>Die Linie zeigt, wie weit {name} vorn lag.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Make your move.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>A tie.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>Point: {name}</source>
        <translation>Punkt: {name}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Its move</source>
        <translation>Sein Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>Check the seal</source>
        <translation>Siegel prüfen</translation>
    </message>
    <message>
        <source>Sealed anew</source>
        <translation>Neu versiegelt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Its next move is already fixed. Any change would change this fingerprint.</source>
        <translation>Sein nächster Zug steht schon fest. Jede Änderung ergäbe einen anderen Abdruck.</translation>
    </message>
    <message>
        <source>Its next move is already fixed. This seal is new: it was made when you came back.</source>
        <translation>Der nächste Zug des Gegners steht schon fest. Dieses Siegel ist neu: Es entstand, als du zurückkamst.</translation>
    </message>
    <message>
        <source>The fingerprint of its next move (SHA-256)</source>
        <translation>Fingerabdruck des nächsten Zugs (SHA-256)</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Versiegelt</translation>
    </message>
    <message>
        <source>Nothing is sealed just now. The computer seals a move before each round.</source>
        <translation>Gerade ist nichts versiegelt. Der Computer versiegelt vor jeder Runde einen Zug.</translation>
    </message>
    <message>
        <source>What was sealed: its move, then a secret</source>
        <translation>Das war versiegelt: sein Zug, dann ein Geheimcode</translation>
    </message>
    <message>
        <source>A command that checks it, on Linux or macOS</source>
        <translation>Ein Befehl zum Prüfen, für Linux oder macOS</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>Prüf es selbst</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>The seal does not match</source>
        <translation>Das Siegel stimmt nicht</translation>
    </message>
    <message>
        <source>Its last move was sealed before you chose. Its fingerprint has not changed.</source>
        <translation>Sein letzter Zug war vor deiner Wahl versiegelt. Der Fingerabdruck ist unverändert.</translation>
    </message>
    <message>
        <source>The fingerprint of its last move</source>
        <translation>Fingerabdruck des letzten Zugs</translation>
    </message>
    <message>
        <source>The score was {wins}–{losses}.</source>
        <translation>Es stand {wins}:{losses}.</translation>
    </message>
    <message>
        <source>The sealed move: is it cheating?</source>
        <translation>Der versiegelte Zug: Wird geschummelt?</translation>
    </message>
    <message>
        <source>Verify its last move</source>
        <translation>Seinen letzten Zug prüfen</translation>
    </message>
    <message>
        <source>Hand over to {name}</source>
        <translation>Weiter an {name}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>{move} against {reply}.</source>
        <translation>{move} gegen {reply}.</translation>
    </message>
    <message>
        <source>Your tell is fading: it is {share} of the way to gone.</source>
        <translation>Deine Marotte verblasst: Sie ist zu {share} überwunden.</translation>
    </message>
    <message>
        <source>How does it play?</source>
        <translation>Wie spielt er?</translation>
    </message>
    <message>
        <source>How does it know?</source>
        <translation>Wie geht das?</translation>
    </message>
    <message>
        <source>A fresh page. Do try to be unpredictable.</source>
        <translation>Eine frische Seite. Sei bitte recht unberechenbar.</translation>
    </message>
    <message>
        <source>Pencil ready. I write everything down.</source>
        <translation>Bleistift gespitzt. Ich schreibe alles auf.</translation>
    </message>
    <message>
        <source>Ah, there you are. I kept your page.</source>
        <translation>Ah, da bist du ja. Deine Akte liegt noch hier.</translation>
    </message>
    <message>
        <source>Duly noted.</source>
        <translation>Ist vermerkt.</translation>
    </message>
    <message>
        <source>One for my column.</source>
        <translation>Einer für meine Spalte.</translation>
    </message>
    <message>
        <source>Tick.</source>
        <translation>Abgehakt.</translation>
    </message>
    <message>
        <source>Hm. I shall make a note of that.</source>
        <translation>Hm. Das muss ich mir notieren.</translation>
    </message>
    <message>
        <source>A clerical error.</source>
        <translation>Ein Schreibfehler.</translation>
    </message>
    <message>
        <source>Most irregular.</source>
        <translation>Höchst vorschriftswidrig.</translation>
    </message>
    <message>
        <source>Tick, tick, tick. Lovely.</source>
        <translation>Haken, Haken, Haken. Herrlich.</translation>
    </message>
    <message>
        <source>I do like a tidy column.</source>
        <translation>Ich liebe ordentliche Spalten.</translation>
    </message>
    <message>
        <source>I shall need a new pencil.</source>
        <translation>Ich brauche bald einen neuen Bleistift.</translation>
    </message>
    <message>
        <source>These figures can’t be right.</source>
        <translation>Diese Zahlen können nicht stimmen.</translation>
    </message>
    <message>
        <source>Where is my eraser?</source>
        <translation>Wo ist mein Radiergummi?</translation>
    </message>
    <message>
        <source>Have you been reading my notes?</source>
        <translation>Hast du in meinen Akten gelesen?</translation>
    </message>
    <message>
        <source>And the books balance again.</source>
        <translation>Und die Bücher stimmen wieder.</translation>
    </message>
    <message>
        <source>Level? I had you down as finished!</source>
        <translation>Gleichauf? Ich hatte dich schon abgeheftet!</translation>
    </message>
    <message>
        <source>One more entry and I close the book.</source>
        <translation>Noch ein Eintrag, dann schließe ich die Akte.</translation>
    </message>
    <message>
        <source>You need only one? Let me recount.</source>
        <translation>Dir fehlt nur einer? Ich zähle lieber nach.</translation>
    </message>
    <message>
        <source>All present and correct.</source>
        <translation>Alles hat seine Ordnung.</translation>
    </message>
    <message>
        <source>Case closed. Do come again.</source>
        <translation>Akte geschlossen. Beehre mich wieder.</translation>
    </message>
    <message>
        <source>I have checked it twice. You won.</source>
        <translation>Ich habe zweimal nachgezählt. Du hast gewonnen.</translation>
    </message>
    <message>
        <source>This will look dreadful in my report.</source>
        <translation>Wie sieht denn das in meinem Bericht aus!</translation>
    </message>
    <message>
        <source>Relays warm. Memory empty. Begin.</source>
        <translation>Relais warm. Speicher leer. Start.</translation>
    </message>
    <message>
        <source>Designed in 1953. Still listening.</source>
        <translation>Baujahr 1953. Noch auf Empfang.</translation>
    </message>
    <message>
        <source>Power restored. Carry on, human.</source>
        <translation>Strom wieder da. Weiter, Mensch.</translation>
    </message>
    <message>
        <source>Click. Correct.</source>
        <translation>Klick. Korrekt.</translation>
    </message>
    <message>
        <source>Point logged.</source>
        <translation>Punkt erfasst.</translation>
    </message>
    <message>
        <source>Click-clack.</source>
        <translation>Klick-klack.</translation>
    </message>
    <message>
        <source>Bzzt. Wrong.</source>
        <translation>Bzzt. Falsch.</translation>
    </message>
    <message>
        <source>A loose wire, surely.</source>
        <translation>Sicher ein Wackelkontakt.</translation>
    </message>
    <message>
        <source>Error noted.</source>
        <translation>Fehler erfasst.</translation>
    </message>
    <message>
        <source>Click. Click. Click.</source>
        <translation>Klick. Klick. Klick.</translation>
    </message>
    <message>
        <source>Not bad for a wooden box.</source>
        <translation>Nicht übel für eine Holzkiste.</translation>
    </message>
    <message>
        <source>All systems humming.</source>
        <translation>Alle Systeme schnurren.</translation>
    </message>
    <message>
        <source>Does not compute.</source>
        <translation>Nicht berechenbar.</translation>
    </message>
    <message>
        <source>Is something burning?</source>
        <translation>Riecht es hier verschmort?</translation>
    </message>
    <message>
        <source>Please call an engineer.</source>
        <translation>Bitte Techniker rufen.</translation>
    </message>
    <message>
        <source>Scores equal. Fault repaired.</source>
        <translation>Gleichstand. Störung behoben.</translation>
    </message>
    <message>
        <source>Scores equal. Who moved my lead?</source>
        <translation>Gleichstand. Vorsprung nicht gefunden.</translation>
    </message>
    <message>
        <source>One point to go. Stand clear.</source>
        <translation>Noch ein Punkt. Bitte zurücktreten.</translation>
    </message>
    <message>
        <source>Warning: human needs one point.</source>
        <translation>Warnung: Mensch braucht einen Punkt.</translation>
    </message>
    <message>
        <source>Experiment complete. Thank you, human.</source>
        <translation>Versuch beendet. Danke, Mensch.</translation>
    </message>
    <message>
        <source>Eight little memories were enough.</source>
        <translation>Acht kleine Speicher haben gereicht.</translation>
    </message>
    <message>
        <source>Outguessed. Powering down.</source>
        <translation>Überlistet. Schalte ab.</translation>
    </message>
    <message>
        <source>I have blown a fuse. Well played.</source>
        <translation>Sicherung durchgebrannt. Gut gespielt.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Keeps a tally of what follows your last four choices.</source>
        <translation>Zählt mit, was auf deine letzten vier Züge folgt.</translation>
    </message>
    <message>
        <source>Shannon</source>
        <translation>Shannon</translation>
    </message>
    <message>
        <source>A 1953 machine that watches how you take a win or a loss.</source>
        <translation>Eine Maschine von 1953. Merkt sich, was du nach Sieg und Niederlage tust.</translation>
    </message>
    <message>
        <source>Each box counts what you chose next. The lit box made its last guess.</source>
        <translation>Jedes Feld zählt, was du danach gewählt hast. Aus dem markierten kam der letzte Tipp.</translation>
    </message>
    <message>
        <source>It counts what you choose after each four choices, and guesses the bigger count.</source>
        <translation>Dein Gegner zählt, was du nach je vier Zügen wählst, und tippt auf das Häufigere.</translation>
    </message>
    <message>
        <source>switched</source>
        <translation>gewechselt</translation>
    </message>
    <message>
        <source>stayed</source>
        <translation>geblieben</translation>
    </message>
    <message>
        <source>You switch</source>
        <translation>Du wechselst</translation>
    </message>
    <message>
        <source>You stay</source>
        <translation>Du bleibst</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Nicht sicher</translation>
    </message>
    <message>
        <source>A box is two rounds. If you follow them the same way twice, its lamp lights.</source>
        <translation>Ein Feld steht für zwei Runden. Machst du danach zweimal dasselbe, leuchtet seine Lampe.</translation>
    </message>
    <message>
        <source>It has a relay for each way that two rounds can go, and remembers what you did next.</source>
        <translation>Für jeden Ausgang von zwei Runden gibt es ein Relais. Es merkt sich, was du danach getan hast.</translation>
    </message>
    <message>
        <source>Three coins</source>
        <translation>Drei Münzen</translation>
    </message>
    <message>
        <source>Easily</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>I doubt it</source>
        <translation>Eher nicht</translation>
    </message>
    <message>
        <source>Fifty, thank you. Now for the real thing.</source>
        <translation>Fünfzig, besten Dank. Nun zum Original.</translation>
    </message>
    <message>
        <source>They all say that. Make up 50 tosses, as random as you can!</source>
        <translation>Das sagen alle. Erfinde 50 Würfe, so zufällig du kannst!</translation>
    </message>
    <message>
        <source>How modest. Make up 50 tosses anyway, as random as you can!</source>
        <translation>Wie bescheiden. Erfinde trotzdem 50 Würfe, so zufällig du kannst!</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Einen zurück</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>A real coin</source>
        <translation>Echte Münze</translation>
    </message>
    <message>
        <source>Toss 50 times</source>
        <translation>50-mal werfen</translation>
    </message>
    <message>
        <source>Now toss a real coin 50 times.</source>
        <translation>Jetzt wirf 50-mal eine echte Münze.</translation>
    </message>
    <message>
        <source>Go on, then</source>
        <translation>Na, dann los</translation>
    </message>
    <message>
        <source>Now I shall cover the names, and pick the fake from the tosses alone.</source>
        <translation>Nun decke ich die Namen ab und erkenne den Fake allein an den Würfen.</translation>
    </message>
    <message>
        <source>My pick</source>
        <translation>Mein Tipp</translation>
    </message>
    <message>
        <source>Bother, I picked the real coin: you fooled me! Let me show you what catches most people.</source>
        <translation>Wie ärgerlich, das war die echte Münze: Du hast mich reingelegt! Ich zeige dir, was die meisten verrät.</translation>
    </message>
    <message>
        <source>The top row is the fake, and you said “easily”! Want to know how I could tell?</source>
        <translation>Die obere Reihe ist der Fake. Von wegen „locker“! Willst du wissen, woran ich es sehe?</translation>
    </message>
    <message>
        <source>The top row is the fake, as you feared. Want to know how I could tell?</source>
        <translation>Die obere Reihe ist der Fake, wie du befürchtet hast. Willst du wissen, woran ich es sehe?</translation>
    </message>
    <message>
        <source>About {length}</source>
        <translation>Etwa {length}</translation>
    </message>
    <message>
        <source>A run is a streak of one side. In 50 real tosses, how long is the longest run, on average?</source>
        <translation>Bei einer Serie kommt immer dieselbe Seite. Wie lang ist bei 50 echten Würfen die längste Serie im Schnitt?</translation>
    </message>
    <message>
        <source>Toss {count} rows</source>
        <translation>{count} Reihen werfen</translation>
    </message>
    <message>
        <source>One row could be luck, so let’s toss a thousand.</source>
        <translation>Eine Reihe allein sagt wenig. Werfen wir also tausend.</translation>
    </message>
    <message>
        <source>Yes, about 6 on average! Of these real rows, {share} have a run of 5 or more.</source>
        <translation>Ja, im Schnitt etwa 6! Von diesen echten Reihen haben {share} eine Serie von 5 oder mehr.</translation>
    </message>
    <message>
        <source>Longer than you thought: about 6 on average! Of these real rows, {share} have a run of 5 or more.</source>
        <translation>Länger als gedacht: im Schnitt etwa 6! Von diesen echten Reihen haben {share} eine Serie von 5 oder mehr.</translation>
    </message>
    <message>
        <source>Mark the runs</source>
        <translation>Serien markieren</translation>
    </message>
    <message>
        <source>So how about your runs?</source>
        <translation>Und wie steht es mit deinen Serien?</translation>
    </message>
    <message>
        <source>You made {runs} runs, where a coin makes about 25. Like most people, you switch too often.</source>
        <translation>Du hast {runs} Serien, eine Münze etwa 25. Wie die meisten wechselst du zu oft.</translation>
    </message>
    <message>
        <source>A coin makes about 25 runs, and you made far fewer. Most people go the other way, and switch too often.</source>
        <translation>Eine Münze hat etwa 25 Serien, du viel weniger. Bei den meisten ist es umgekehrt: Sie wechseln zu oft.</translation>
    </message>
    <message>
        <source>You never went past {longest} in a row. Like most people, you stop a run when it feels too long.</source>
        <translation>Keine deiner Serien ist länger als {longest}. Wie die meisten brichst du ab, wenn es dir zu lang vorkommt.</translation>
    </message>
    <message>
        <source>You let a run reach {longest}, as a coin might. Most people switch far sooner.</source>
        <translation>Du hast eine {longest}er-Serie gewagt, wie eine Münze. Die meisten wechseln viel früher.</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>Reihe 1</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>Reihe 2</translation>
    </message>
    <message>
        <source>The fake</source>
        <translation>Der Fake</translation>
    </message>
    <message>
        <source>My helper Pip made up one of these rows, the way people do. Which is the fake (pair {pair} of {pairs})?</source>
        <translation>Mein Gehilfe Pip hat eine dieser Reihen erfunden, so wie Menschen es tun. Welche ist der Fake (Paar {pair} von {pairs})?</translation>
    </message>
    <message>
        <source>You spotted {spotted} of {pairs}. The best clue to a fake is lots of short runs.</source>
        <translation>Du hast {spotted} von {pairs} erkannt. Einen Fake verraten vor allem viele kurze Serien.</translation>
    </message>
    <message>
        <source>Right, and that was a hard one!</source>
        <translation>Richtig, und das war schwer!</translation>
    </message>
    <message>
        <source>Bad luck: this time the coin switched just as much as Pip.</source>
        <translation>Pech: Diesmal hat die Münze genauso oft gewechselt wie Pip.</translation>
    </message>
    <message>
        <source>In a long game, the bigger number catches Pip 7 times in 10. Now change seats: you are Pip, so choose the side that I will not guess!</source>
        <translation>Auf Dauer erwischt die größere Zahl Pip 7 von 10 Mal. Jetzt Platztausch: Du bist Pip, also wähle die Seite, auf die ich nicht tippe!</translation>
    </message>
    <message>
        <source>These numbers are equal, so I had nothing to go on. That table is my whole secret!</source>
        <translation>Die Zahlen sind gleich, ich hatte also keinen Anhalt. Diese Tabelle ist mein ganzes Geheimnis!</translation>
    </message>
    <message>
        <source>You escaped, because I always guess the bigger number. That table is my whole secret!</source>
        <translation>Du bist entkommen, denn ich tippe immer auf die größere Zahl. Diese Tabelle ist mein ganzes Geheimnis!</translation>
    </message>
    <message>
        <source>I caught you, because I always guess the bigger number. That table is my whole secret!</source>
        <translation>Ich habe dich erwischt, denn ich tippe immer auf die größere Zahl. Diese Tabelle ist mein ganzes Geheimnis!</translation>
    </message>
    <message>
        <source>Right! The fake switches more often.</source>
        <translation>Richtig! Der Fake wechselt öfter.</translation>
    </message>
    <message>
        <source>I am Classic, and I read minds. Could you make up coin tosses so well that I can’t tell them from real ones?</source>
        <translation>Ich bin Klassik und lese Gedanken. Kannst du Münzwürfe so gut erfinden, dass ich sie für echt halte?</translation>
    </message>
    <message>
        <source>No, that was the coin. The fake has more runs, and shorter ones.</source>
        <translation>Nein, das war die Münze. Der Fake hat mehr und kürzere Serien.</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>Noch ein Paar</translation>
    </message>
    <message>
        <source>Watch Pip</source>
        <translation>Pip zusehen</translation>
    </message>
    <message>
        <source>A habit lets me read minds. For every four choices in a row, I count what Pip picks next.</source>
        <translation>Dank Gewohnheiten lese ich Gedanken. Nach je vier Zügen zähle ich, was Pip als Nächstes wählt.</translation>
    </message>
    <message>
        <source>Now you be the mind reader: the lit box shows what Pip did after these four. What comes next?</source>
        <translation>Jetzt liest du Gedanken: Das markierte Feld zeigt, was Pip nach diesen vier getan hat. Was kommt jetzt?</translation>
    </message>
    <message>
        <source>Caught him! Now with no light: find the box for his last four, and guess again.</source>
        <translation>Erwischt! Jetzt ohne Markierung: Such das Feld für seine letzten vier und rate noch mal.</translation>
    </message>
    <message>
        <source>He slipped away. Now with no light: find the box for his last four, and guess again.</source>
        <translation>Er ist entkommen. Jetzt ohne Markierung: Such das Feld für seine letzten vier und rate noch mal.</translation>
    </message>
    <message>
        <source>Heads again</source>
        <translation>Wieder Wappen</translation>
    </message>
    <message>
        <source>Tails is due</source>
        <translation>Zahl ist fällig</translation>
    </message>
    <message>
        <source>It’s 50–50</source>
        <translation>Fifty-fifty</translation>
    </message>
    <message>
        <source>Last question: a real coin has just landed heads four times. What comes next?</source>
        <translation>Letzte Frage: Eine echte Münze zeigte gerade viermal Wappen. Was kommt jetzt?</translation>
    </message>
    <message>
        <source>Yes, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!</source>
        <translation>Ja, {count} Versuche zeigen es: Eine Münze hat kein Gedächtnis. Trau dich also, dich zu wiederholen, und spiel ein Match!</translation>
    </message>
    <message>
        <source>It’s 50–50, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!</source>
        <translation>Fifty-fifty, wie {count} Versuche zeigen: Eine Münze hat kein Gedächtnis. Trau dich also, dich zu wiederholen, und spiel ein Match!</translation>
    </message>
    <message>
        <source>You can’t be random</source>
        <translation>Zufall kannst du nicht</translation>
    </message>
    <message>
        <source>{count} of {total} made up</source>
        <translation>{count} von {total} erfunden</translation>
    </message>
    <message numerus="yes">
        <source>{n} runs, longest {longest}</source>
        <translation>
            <numerusform>{n} Serie, längste: {longest}</numerusform>
            <numerusform>{n} Serien, längste: {longest}</numerusform>
        </translation>
    </message>
    <message>
        <source>{length}+</source>
        <translation>{length}+</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Dein Tipp</translation>
    </message>
    <message>
        <source>The longest run in a row of 50 tosses</source>
        <translation>Die längste Serie in einer Reihe von 50 Würfen</translation>
    </message>
    <message>
        <source>{length}: {count} rows</source>
        <translation>{length}: {count} Reihen</translation>
    </message>
    <message>
        <source>Choices: {choices}</source>
        <translation>Gewählt: {choices}</translation>
    </message>
    <message>
        <source>After {pattern}: heads {heads}, tails {tails}</source>
        <translation>Nach {pattern}: Wappen {heads}, Zahl {tails}</translation>
    </message>
    <message>
        <source>An empty table</source>
        <translation>Eine leere Tabelle</translation>
    </message>
    <message>
        <source>Its guess is sealed. Heads or tails?</source>
        <translation>Der Tipp ist versiegelt. Wappen oder Zahl?</translation>
    </message>
    <message>
        <source>If it has guessed right, it scores. If not, you do.</source>
        <translation>Stimmt er, punktet dein Gegner. Sonst du.</translation>
    </message>
    <message>
        <source>Caught. {count} in a row.</source>
        <translation>Erwischt. {count}-mal in Folge.</translation>
    </message>
    <message>
        <source>Escaped. {count} in a row!</source>
        <translation>Entkommen. {count}-mal in Folge!</translation>
    </message>
    <message>
        <source>Caught.</source>
        <translation>Erwischt.</translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation>Entkommen!</translation>
    </message>
    <message>
        <source>It guessed right, so it scores.</source>
        <translation>Richtig getippt: Punkt für den Gegner.</translation>
    </message>
    <message>
        <source>It guessed wrong, so you score.</source>
        <translation>Falsch getippt: Punkt für dich.</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erwischt</translation>
    </message>
    <message>
        <source>Its guess</source>
        <translation>Sein Tipp</translation>
    </message>
    <message>
        <source>Next guess</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Your opponent guesses your next choice, and seals its guess.</source>
        <translation>Dein Gegner tippt auf deinen nächsten Zug und versiegelt den Tipp.</translation>
    </message>
    <message>
        <source>You choose heads or tails. Try to be as random as a coin.</source>
        <translation>Du wählst Wappen oder Zahl. Sei so zufällig wie eine Münze.</translation>
    </message>
    <message>
        <source>A right guess is its point. A wrong guess is yours.</source>
        <translation>Stimmt der Tipp, punktet dein Gegner. Sonst du.</translation>
    </message>
    <message>
        <source>Can you beat the Oracle again?</source>
        <translation>Schlägst du das Orakel noch einmal?</translation>
    </message>
    <message>
        <source>Can you beat the Oracle?</source>
        <translation>Kannst du das Orakel schlagen?</translation>
    </message>
    <message>
        <source>Beyond the Path</source>
        <translation>Jenseits des Pfads</translation>
    </message>
    <message>
        <source>It is watching for your tell.</source>
        <translation>Es sucht deine Marotte.</translation>
    </message>
    <message>
        <source>Face it</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Gedankenleser</translation>
    </message>
    <message>
        <source>Keys: {heads} for heads, {tails} for tails.</source>
        <translation>Tasten: {heads} für Wappen, {tails} für Zahl.</translation>
    </message>
    <message>
        <source>This player chose heads, tails, heads, tails: what do you guess next?</source>
        <translation>Hier kam Wappen, Zahl, Wappen, Zahl: Worauf tippst du als Nächstes?</translation>
    </message>
    <message>
        <source>They have switched sides every time.</source>
        <translation>Die Seite hat jedes Mal gewechselt.</translation>
    </message>
    <message>
        <source>One coin, two patterns. Race you!</source>
        <translation>Eine Münze, zwei Muster. Wer ist schneller?</translation>
    </message>
    <message>
        <source>Warmed up and ready to race!</source>
        <translation>Aufgewärmt und startklar!</translation>
    </message>
    <message>
        <source>There you are! Let’s finish this.</source>
        <translation>Da bist du ja! Spielen wir zu Ende.</translation>
    </message>
    <message>
        <source>Mine by a nose!</source>
        <translation>Um eine Nasenlänge!</translation>
    </message>
    <message>
        <source>Over the line!</source>
        <translation>Und im Ziel!</translation>
    </message>
    <message>
        <source>Good race!</source>
        <translation>Gutes Rennen!</translation>
    </message>
    <message>
        <source>Fair and square. Well raced!</source>
        <translation>Ehrlich gewonnen. Stark!</translation>
    </message>
    <message>
        <source>You got there first!</source>
        <translation>Du warst schneller!</translation>
    </message>
    <message>
        <source>Nicely done.</source>
        <translation>Sauber gemacht.</translation>
    </message>
    <message>
        <source>I’m in fine form today!</source>
        <translation>Heute bin ich in Topform!</translation>
    </message>
    <message>
        <source>Psst: watch who chooses second.</source>
        <translation>Psst: Achte drauf, wer zuletzt wählt.</translation>
    </message>
    <message>
        <source>Slow down, I need winding up!</source>
        <translation>Langsam, man muss mich erst aufziehen!</translation>
    </message>
    <message>
        <source>You know something, don’t you?</source>
        <translation>Du weißt doch was, oder?</translation>
    </message>
    <message>
        <source>Neck and neck again!</source>
        <translation>Wieder gleichauf!</translation>
    </message>
    <message>
        <source>What a comeback! All square.</source>
        <translation>Was für eine Aufholjagd! Ausgleich.</translation>
    </message>
    <message>
        <source>One more and the cup is mine!</source>
        <translation>Noch eins, und der Pokal ist meiner!</translation>
    </message>
    <message>
        <source>You need just one. I’m not done yet!</source>
        <translation>Dir fehlt nur eins. Aber ich kann noch!</translation>
    </message>
    <message>
        <source>Good game! Keep an eye on who chooses second.</source>
        <translation>Gutes Spiel! Achte mal drauf, wer zuletzt wählt.</translation>
    </message>
    <message>
        <source>That one’s mine. Rematch?</source>
        <translation>Das geht an mich. Revanche?</translation>
    </message>
    <message>
        <source>A worthy champion!</source>
        <translation>Den Pokal hast du verdient!</translation>
    </message>
    <message>
        <source>You ran me into the ground!</source>
        <translation>Du hast mich glatt abgehängt!</translation>
    </message>
    <message>
        <source>After you, friend. I insist.</source>
        <translation>Nach dir, Kumpel. Ich bestehe darauf.</translation>
    </message>
    <message>
        <source>Any pattern you like, friend.</source>
        <translation>Jedes Muster, das du willst, mein Freund.</translation>
    </message>
    <message>
        <source>I kept your seat warm, friend.</source>
        <translation>Ich hab dir den Platz warm gehalten, Kumpel.</translation>
    </message>
    <message>
        <source>Well, fancy that.</source>
        <translation>Na, so ein Zufall.</translation>
    </message>
    <message>
        <source>Bad luck. Try another pattern?</source>
        <translation>Pech. Vielleicht ein anderes Muster?</translation>
    </message>
    <message>
        <source>I never touch the coin, you know.</source>
        <translation>Ich fasse die Münze nie an, ehrlich.</translation>
    </message>
    <message>
        <source>See? Anyone can win.</source>
        <translation>Siehst du? Jeder kann gewinnen.</translation>
    </message>
    <message>
        <source>A natural! Go again.</source>
        <translation>Ein Naturtalent! Gleich noch mal.</translation>
    </message>
    <message>
        <source>It happens now and then.</source>
        <translation>Kommt schon mal vor.</translation>
    </message>
    <message>
        <source>Must be my lucky hat.</source>
        <translation>Muss an meinem Glückshut liegen.</translation>
    </message>
    <message>
        <source>Funny how that keeps happening.</source>
        <translation>Komisch, das passiert ständig.</translation>
    </message>
    <message>
        <source>No, no. After you.</source>
        <translation>Nein, nein. Nach dir.</translation>
    </message>
    <message>
        <source>This is bad for business.</source>
        <translation>Das ist schlecht fürs Geschäft.</translation>
    </message>
    <message>
        <source>Let me see that coin.</source>
        <translation>Zeig mal die Münze her.</translation>
    </message>
    <message>
        <source>All square. I was never worried.</source>
        <translation>Ausgleich. Ich war die Ruhe selbst.</translation>
    </message>
    <message>
        <source>All square? That wasn’t the plan.</source>
        <translation>Ausgleich? So war das nicht geplant.</translation>
    </message>
    <message>
        <source>One more and I shut up shop.</source>
        <translation>Noch eins, dann mach ich Feierabend.</translation>
    </message>
    <message>
        <source>Now, let’s not be hasty.</source>
        <translation>Na, na, nur nichts überstürzen.</translation>
    </message>
    <message>
        <source>Ever wonder why I let you go first?</source>
        <translation>Nie überlegt, warum ich dich vorlasse?</translation>
    </message>
    <message>
        <source>A pleasure doing business.</source>
        <translation>Mit dir mach ich gern Geschäfte.</translation>
    </message>
    <message>
        <source>Outfoxed! Don’t tell anyone.</source>
        <translation>Ausgetrickst! Sag’s bloß keinem.</translation>
    </message>
    <message>
        <source>Beaten at my own game.</source>
        <translation>Mit den eigenen Waffen geschlagen.</translation>
    </message>
    <message>
        <source>Penny</source>
        <translation>Penny</translation>
    </message>
    <message>
        <source>A good sport. Either of you may get to choose first.</source>
        <translation>Spielt fair. Mal wählst du zuerst, mal sie.</translation>
    </message>
    <message>
        <source>The Hustler</source>
        <translation>Schlitzohr</translation>
    </message>
    <message>
        <source>Always lets you choose first. How polite.</source>
        <translation>Lässt dich immer zuerst wählen. Wie höflich.</translation>
    </message>
    <message>
        <source>{share} (exactly {part}/{whole})</source>
        <translation>{share} (genau {part}/{whole})</translation>
    </message>
    <message>
        <source>{part} in {whole} ({share})</source>
        <translation>{part} von {whole} ({share})</translation>
    </message>
    <message>
        <source>{pattern} is taken. Choose a different pattern.</source>
        <translation>{pattern} ist vergeben. Wähle ein anderes Muster.</translation>
    </message>
    <message>
        <source>That race would take about {tosses} tosses, and the limit is {limit}. Try another pattern.</source>
        <translation>Dieses Rennen bräuchte etwa {tosses} Würfe, erlaubt sind {limit}. Probier ein anderes Muster.</translation>
    </message>
    <message>
        <source>Fair coin</source>
        <translation>Faire Münze</translation>
    </message>
    <message>
        <source>{share} heads</source>
        <translation>{share} Wappen</translation>
    </message>
    <message>
        <source>{coin}, patterns of {length} ›</source>
        <translation>{coin}, {length}er-Muster ›</translation>
    </message>
    <message>
        <source>{pattern} came first. {name} takes the game.</source>
        <translation>{pattern} kam zuerst. {name} holt das Spiel.</translation>
    </message>
    <message>
        <source>{pattern} came first. You take the game!</source>
        <translation>{pattern} kam zuerst. Du holst das Spiel!</translation>
    </message>
    <message numerus="yes">
        <source>That took {n} tosses.</source>
        <translation>
            <numerusform>Das hat {n} Wurf gedauert.</numerusform>
            <numerusform>Das hat {n} Würfe gedauert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose pattern will come up first?</source>
        <translation>Wessen Muster kommt zuerst?</translation>
    </message>
    <message>
        <source>Click a coin in your pattern to change it.</source>
        <translation>Klick auf eine Münze in deinem Muster, um sie umzudrehen.</translation>
    </message>
    <message>
        <source>{name}, pick a pattern of {length} tosses.</source>
        <translation>{name}, wähle ein Muster aus {length} Würfen.</translation>
    </message>
    <message>
        <source>{opener} has chosen. Now pick your pattern.</source>
        <translation>{opener} hat gewählt. Jetzt wähle dein Muster.</translation>
    </message>
    <message>
        <source>You choose first. Pick a pattern of {length} tosses.</source>
        <translation>Du zuerst: Wähle ein Muster aus {length} Würfen.</translation>
    </message>
    <message>
        <source>One coin is tossed again and again. The pattern that comes up first wins.</source>
        <translation>Eine Münze wird immer wieder geworfen. Das Muster, das zuerst kommt, gewinnt.</translation>
    </message>
    <message>
        <source>The next toss settles it!</source>
        <translation>Der nächste Wurf entscheidet!</translation>
    </message>
    <message>
        <source>Neck and neck.</source>
        <translation>Gleichauf.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>This could take {minutes} minutes. Skip jumps to the end.</source>
        <translation>Das kann {minutes} Minuten dauern. „Vorspulen“ springt ans Ende.</translation>
    </message>
    <message>
        <source>No pattern has the edge against yours.</source>
        <translation>Gegen dein Muster ist keins im Vorteil.</translation>
    </message>
    <message>
        <source>You are closer.</source>
        <translation>Du bist näher dran.</translation>
    </message>
    <message>
        <source>{name} is closer.</source>
        <translation>{name} ist näher dran.</translation>
    </message>
    <message>
        <source>Heads next, and you win!</source>
        <translation>Jetzt Wappen, und du gewinnst!</translation>
    </message>
    <message>
        <source>Tails next, and you win!</source>
        <translation>Jetzt Zahl, und du gewinnst!</translation>
    </message>
    <message>
        <source>Heads next, and {name} wins.</source>
        <translation>Jetzt Wappen, und {name} gewinnt.</translation>
    </message>
    <message>
        <source>Tails next, and {name} wins.</source>
        <translation>Jetzt Zahl, und {name} gewinnt.</translation>
    </message>
    <message>
        <source>Luck rarely gives that.</source>
        <translation>Das ergibt der Zufall selten.</translation>
    </message>
    <message>
        <source>{part} in {whole}</source>
        <translation>{part} von {whole}</translation>
    </message>
    <message>
        <source>Toss and count</source>
        <translation>Werfen und zählen</translation>
    </message>
    <message>
        <source>None is: give or take a little luck, they all come up equally often.</source>
        <translation>Keins: Bis auf ein bisschen Zufall kommen alle gleich oft.</translation>
    </message>
    <message>
        <source>You pick a pattern, then I do, and we toss until one comes up, like this. Is that a fair game?</source>
        <translation>Du wählst ein Muster, dann ich, und wir werfen, bis eins kommt. So wie hier. Ist das fair?</translation>
    </message>
    <message>
        <source>It’s fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>It’s not fair</source>
        <translation>Nicht fair</translation>
    </message>
    <message>
        <source>What could be fairer? Pull up a chair.</source>
        <translation>Fairer geht’s nicht! Nimm dir einen Stuhl.</translation>
    </message>
    <message>
        <source>Not fair, when I even let you choose first? Sit down and see.</source>
        <translation>Nicht fair? Wo ich dich sogar zuerst wählen lasse? Setz dich und sieh selbst.</translation>
    </message>
    <message>
        <source>Three games, and you choose first. Pick a pattern of three tosses.</source>
        <translation>Drei Spiele, und du fängst an. Wähle ein Muster aus drei Würfen.</translation>
    </message>
    <message>
        <source>After you, again. Any pattern you like.</source>
        <translation>Wieder nach dir. Jedes Muster, das du willst.</translation>
    </message>
    <message>
        <source>You take {pattern}, so I’ll take {reply}. Watch the last three tosses.</source>
        <translation>Du nimmst {pattern}, dann nehme ich {reply}. Achte auf die letzten drei Würfe.</translation>
    </message>
    <message>
        <source>Mine came first. Bad luck, friend.</source>
        <translation>Meins kam zuerst. Pech, Kumpel.</translation>
    </message>
    <message>
        <source>Yours came first. See, anyone can win!</source>
        <translation>Deins kam zuerst. Siehst du, jeder kann gewinnen!</translation>
    </message>
    <message>
        <source>You beat me {wins}–{losses}! But three games can be luck, and I’m not worried.</source>
        <translation>{wins}:{losses} für dich! Aber drei Spiele können Glück sein, da bleib ich ganz ruhig.</translation>
    </message>
    <message>
        <source>That’s {losses}–{wins} to me. Only luck, I’m sure.</source>
        <translation>{losses}:{wins} für mich. Bestimmt nur Glück.</translation>
    </message>
    <message>
        <source>Another pattern</source>
        <translation>Anderes Muster</translation>
    </message>
    <message>
        <source>Play them all</source>
        <translation>Alle spielen</translation>
    </message>
    <message>
        <source>Luck can’t last for a thousand games. Shall we play your {pattern} against my {reply}?</source>
        <translation>Kein Glück hält tausend Spiele lang. Spielen wir dein {pattern} gegen mein {reply}?</translation>
    </message>
    <message>
        <source>Against {pattern} I take {reply}, and win {won}. I have an answer to all eight.</source>
        <translation>Gegen {pattern} nehme ich {reply} und gewinne {won}. Ich habe auf alle acht eine Antwort.</translation>
    </message>
    <message>
        <source>You called it fair, and I won {won} of the thousand. I never touched the coin.</source>
        <translation>Du fandest es fair, und ich habe {won} von tausend gewonnen. Die Münze hab ich nie angefasst.</translation>
    </message>
    <message>
        <source>You were right: I won {won} of the thousand. But how, with an honest coin?</source>
        <translation>Du hattest recht: Ich habe {won} von tausend gewonnen. Aber wie, mit einer ehrlichen Münze?</translation>
    </message>
    <message>
        <source>Three heads straight off: a real coin does that 1 time in 8. Is there another way?</source>
        <translation>Gleich dreimal Wappen: Das schafft eine echte Münze in 1 von 8 Fällen. Geht es auch anders?</translation>
    </message>
    <message>
        <source>To see how I do it, be the coin and decide every toss yourself. Make {pattern} come up before my {reply}.</source>
        <translation>Willst du sehen, wie ich’s mache? Sei die Münze und bestimme jeden Wurf. Bring {pattern} vor meinem {reply}.</translation>
    </message>
    <message>
        <source>My {reply} got there first. Start afresh, and think about your very first toss.</source>
        <translation>Mein {reply} war schneller. Fang neu an und denk über den allerersten Wurf nach.</translation>
    </message>
    <message>
        <source>It can’t be done: I end the way you begin, so I finish first. That’s how I win {part} games in {whole}.</source>
        <translation>Es geht nicht: Ich ende so, wie du anfängst, also bin ich zuerst fertig. So gewinne ich {part} von {whole} Spielen.</translation>
    </message>
    <message>
        <source>This time a tail has come up. Now try to get {pattern} before my {reply}.</source>
        <translation>Diesmal ist schon Zahl gefallen. Jetzt bring mal {pattern} vor meinem {reply}.</translation>
    </message>
    <message>
        <source>I can do that to any pattern. Take a copy of your {pattern}, and look at its second coin.</source>
        <translation>Das kann ich mit jedem Muster. Nimm eine Kopie von deinem {pattern} und schau auf die zweite Münze.</translation>
    </message>
    <message>
        <source>That gives me one new coin, the opposite of your second. Add it in front.</source>
        <translation>Das gibt eine neue Münze, das Gegenteil deiner zweiten. Leg sie vorn dazu.</translation>
    </message>
    <message>
        <source>I’ll go first, with {pattern}. Hustle me: add the opposite of my second coin in front, and drop my last.</source>
        <translation>Ich fange an, mit {pattern}. Leg mich rein: das Gegenteil meiner zweiten Münze vorn dazu, meine letzte weg.</translation>
    </message>
    <message>
        <source>Always choose second, partner. Add the opposite of their second coin in front, and drop their last.</source>
        <translation>Wähle immer zuletzt, Partner. Leg das Gegenteil der zweiten Münze des anderen vorn dazu und lass seine letzte weg.</translation>
    </message>
    <message>
        <source>Now I have one coin too many. Drop the last.</source>
        <translation>Jetzt habe ich eine Münze zu viel. Weg mit der letzten.</translation>
    </message>
    <message>
        <source>They call me the Hustler, friend. Three tosses can fall in eight patterns: is any of them special?</source>
        <translation>Man nennt mich Schlitzohr, mein Freund. Drei Würfe ergeben eines von acht Mustern: Ist eines davon besonders?</translation>
    </message>
    <message>
        <source>There’s my {reply}, which ends the way your {pattern} begins. It wins {part} games in {whole}.</source>
        <translation>Da ist mein {reply}. Es endet so, wie dein {pattern} anfängt, und gewinnt {part} von {whole} Spielen.</translation>
    </message>
    <message>
        <source>That’s not the trick. My second coin is {second}, so start with {flipped} and then copy my first two.</source>
        <translation>So geht der Trick nicht. Meine zweite Münze ist {second}, also fang mit {flipped} an und kopiere dann meine ersten zwei.</translation>
    </message>
    <message>
        <source>Last game, and no hints. I take {pattern}.</source>
        <translation>Letztes Spiel, ohne Tipps. Ich nehme {pattern}.</translation>
    </message>
    <message>
        <source>Oh dear, you’ve got it. Your {reply} beats my {pattern} in {part} games out of {whole}.</source>
        <translation>Oje, du hast es raus. Dein {reply} schlägt mein {pattern} in {part} von {whole} Spielen.</translation>
    </message>
    <message>
        <source>Phew, I got lucky. The trick wins most games, but not all.</source>
        <translation>Puh, Schwein gehabt. Der Trick gewinnt meistens, aber nicht immer.</translation>
    </message>
    <message>
        <source>Ouch. So that’s how it feels.</source>
        <translation>Autsch. So fühlt sich das also an.</translation>
    </message>
    <message>
        <source>Hustled at my own table, {wins}–{losses}! I should never have gone first.</source>
        <translation>Reingelegt am eigenen Tisch, {wins}:{losses}! Hätte ich bloß nicht zuerst gewählt.</translation>
    </message>
    <message>
        <source>Luck saved me, though you had the edge every time. Over a thousand games you’d clean me out.</source>
        <translation>Das Glück hat mich gerettet, dabei warst du jedes Mal im Vorteil. Nach tausend Spielen wäre ich pleite.</translation>
    </message>
    <message>
        <source>It’s a loop, like rock-paper-scissors. There is no best pattern, because every one is beaten by another.</source>
        <translation>Es ist ein Kreis, wie bei Schere, Stein, Papier. Es gibt kein bestes Muster, denn jedes wird von einem anderen geschlagen.</translation>
    </message>
    <message>
        <source>Why not go first and simply take the best pattern of all? Choose your champion.</source>
        <translation>Warum nicht zuerst wählen und einfach das allerbeste Muster nehmen? Wähle deinen Champion.</translation>
    </message>
    <message>
        <source>No, {reply} beats {pattern}, and you’ve seen that one beaten too. Try one with no arrow pointing at it.</source>
        <translation>Nein, {reply} schlägt {pattern}, und auch das hast du schon verlieren sehen. Nimm eins, auf das kein Pfeil zeigt.</translation>
    </message>
    <message>
        <source>No, {reply} beats {pattern}. So perhaps {reply} is the best: try it.</source>
        <translation>Nein, {reply} schlägt {pattern}. Vielleicht ist also {reply} das beste? Probier’s.</translation>
    </message>
    <message>
        <source>One last test. A friend wants to play you: do you choose first or second?</source>
        <translation>Ein letzter Test. Jemand will gegen dich spielen: Wählst du zuerst oder zuletzt?</translation>
    </message>
    <message>
        <source>Then your friend can beat whatever you pick. Think again: first or second?</source>
        <translation>Dann kann der andere alles schlagen, was du wählst. Denk noch mal nach: zuerst oder zuletzt?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>The hustle</source>
        <translation>Die Masche</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The tosses</source>
        <translation>Die Würfe</translation>
    </message>
    <message>
        <source>{pattern} came first</source>
        <translation>{pattern} kam zuerst</translation>
    </message>
    <message>
        <source>{pattern}: one toss too late</source>
        <translation>{pattern}: einen Wurf zu spät</translation>
    </message>
    <message>
        <source>Your {yours} against the Hustler’s {his}.</source>
        <translation>Dein {yours} gegen Schlitzohrs {his}.</translation>
    </message>
    <message>
        <source>{race} The tosses: {tosses}.</source>
        <translation>{race} Die Würfe: {tosses}.</translation>
    </message>
    <message>
        <source>{race} You won {wins} and lost {losses}.</source>
        <translation>{race} Du hast {wins} gewonnen und {losses} verloren.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Toss</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>F</source>
        <comment>the key for Skip</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Now take on your teacher, who names a pattern first.</source>
        <translation>Jetzt spielt ihr gegen eure Lehrkraft. Sie nennt zuerst ein Muster.</translation>
    </message>
    <message>
        <source>Which pattern will beat {pattern}? Hands up for each: the most hands win.</source>
        <translation>Welches Muster schlägt {pattern}? Stimmt per Handzeichen ab: Die meisten Hände entscheiden.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>{reply} is the best reply to {pattern}. Well picked!</source>
        <translation>{reply} ist die beste Antwort auf {pattern}. Gut gewählt!</translation>
    </message>
    <message>
        <source>The best reply to {pattern} is {best}, with a chance of {chance}.</source>
        <translation>Die beste Antwort auf {pattern} ist {best}, mit einer Chance von {chance}.</translation>
    </message>
    <message>
        <source>Exact chance: {chance} = {share}</source>
        <translation>Genaue Chance: {chance} = {share}</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>{count} games</source>
        <translation>{count} Spiele</translation>
    </message>
    <message>
        <source>Use the score to estimate the class’s chance of winning a game.</source>
        <translation>Schätzt mit dem Spielstand die Chance der Klasse, ein Spiel zu gewinnen.</translation>
    </message>
    <message>
        <source>The computer tosses the coin. Who will win more games?</source>
        <translation>Der Computer wirft die Münze. Wer gewinnt mehr Spiele?</translation>
    </message>
    <message>
        <source>Pick again</source>
        <translation>Neu wählen</translation>
    </message>
    <message>
        <source>To beat a pattern, start with the opposite of its second coin. Then copy its first two coins.</source>
        <translation>So schlägst du ein Muster: Beginne mit dem Gegenteil seiner zweiten Münze. Hänge dann seine ersten beiden an.</translation>
    </message>
    <message>
        <source>{best} beats {pattern}: {chance}.</source>
        <translation>{best} schlägt {pattern}: {chance}.</translation>
    </message>
    <message>
        <source>{chance} chance to beat</source>
        <translation>schlägt zu {chance}</translation>
    </message>
    <message>
        <source>Every pattern can be beaten. Here are four best replies. Can you find the other four?</source>
        <translation>Jedes Muster ist zu schlagen. Hier sind vier beste Antworten. Findet ihr die anderen vier?</translation>
    </message>
    <message>
        <source>A</source>
        <comment>the key for Pick again</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>My book is shut: I count what follows your last choice, and in doubt I guess {side}.</source>
        <translation>Mein Buch ist zu: Ich zähle, was auf deine letzte Wahl folgt, und im Zweifel tippe ich {side}.</translation>
    </message>
    <message>
        <source>Now I count what follows your last two choices, and in doubt I guess {side}.</source>
        <translation>Jetzt zähle ich, was auf deine letzten zwei folgt, und im Zweifel tippe ich {side}.</translation>
    </message>
    <message>
        <source>My full strength: I count what follows your last four, and in doubt I guess {side}.</source>
        <translation>Mit voller Kraft: Ich zähle, was auf deine letzten vier folgt, und im Zweifel tippe ich {side}.</translation>
    </message>
    <message>
        <source>Caught: I was in doubt, so I guessed {side}.</source>
        <translation>Erwischt: Ich war im Zweifel, also habe ich {side} getippt.</translation>
    </message>
    <message>
        <source>Caught: after {pattern}, {side} was leading by {more} to {fewer}.</source>
        <translation>Erwischt: Nach {pattern} lag {side} mit {more} zu {fewer} vorn.</translation>
    </message>
    <message>
        <source>{wins} to {losses}! I have checked it twice, and you won.</source>
        <translation>{wins} zu {losses}! Ich habe zweimal nachgezählt, und du hast gewonnen.</translation>
    </message>
    <message>
        <source>That is my third point, and the match.</source>
        <translation>Das ist mein dritter Punkt und damit der Sieg.</translation>
    </message>
    <message>
        <source>Score {goal} before I score {catches}.</source>
        <translation>Hol {goal} Punkte, bevor ich {catches} habe.</translation>
    </message>
    <message>
        <source>The closed book</source>
        <translation>Das geheime Buch</translation>
    </message>
    <message>
        <source>Once you know a mind reader’s rule, you can work out its next guess.</source>
        <translation>Kennst du die Regel eines Gedankenlesers, kannst du seinen nächsten Tipp ausrechnen.</translation>
    </message>
    <message>
        <source>You kept my book better than I did, and all in your head. I close it, and I resign.</source>
        <translation>Du hast mein Buch besser geführt als ich, und das im Kopf. Ich klappe es zu und gebe auf.</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for Show me</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Drop the last</source>
        <translation>Letzte weg</translation>
    </message>
    <message>
        <source>Take the opposite of the second</source>
        <translation>Gegenteil der zweiten</translation>
    </message>
    <message>
        <source>Add it in front</source>
        <translation>Vorn dazulegen</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>From {pattern} we now have {coins}.</source>
        <translation>Aus {pattern} ist jetzt {coins} geworden.</translation>
    </message>
    <message>
        <source>{winner} beats {loser}.</source>
        <translation>{winner} schlägt {loser}.</translation>
    </message>
    <message>
        <source>With those patterns you could expect to win {expected} of {games}, and you won {wins}.</source>
        <translation>Erwartete Siege mit diesen Mustern: {expected} von {games}. Du hast {wins} geholt.</translation>
    </message>
    <message>
        <source>With those patterns {name} could expect to win {expected} of {games}, and won {wins}.</source>
        <translation>Erwartete Siege mit diesen Mustern: {expected} von {games}. {name} hat {wins} geholt.</translation>
    </message>
    <message>
        <source>After these tosses, {pattern} can no longer win.</source>
        <translation>Nach diesen Würfen kann {pattern} nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>After these tosses, the chance that {pattern} wins is {chance}.</source>
        <translation>Nach diesen Würfen liegt die Chance für {pattern} bei {chance}.</translation>
    </message>
    <message>
        <source>The chance that {pattern} comes before {rival} is {chance}.</source>
        <translation>Die Chance, dass {pattern} vor {rival} kommt, liegt bei {chance}.</translation>
    </message>
    <message>
        <source>Try {pattern}: none does better. Against the best reply its chance is {chance}.</source>
        <translation>Probier {pattern}: Keins ist besser. Gegen die beste Antwort liegt die Chance bei {chance}.</translation>
    </message>
    <message>
        <source>Try {pattern}: none does better. Against {rival} its chance is {chance}.</source>
        <translation>Probier {pattern}: Keins ist besser. Gegen {rival} liegt die Chance bei {chance}.</translation>
    </message>
    <message>
        <source>What are the odds?</source>
        <translation>Die Chancen</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Gib mir einen Tipp</translation>
    </message>
    <message>
        <source>One toss</source>
        <translation>Ein Wurf</translation>
    </message>
    <message>
        <source>Toss by toss</source>
        <translation>Wurf für Wurf</translation>
    </message>
    <message>
        <source>Explore every pattern</source>
        <translation>Alle Muster erkunden</translation>
    </message>
    <message>
        <source>Every toss of this game</source>
        <translation>Alle Würfe dieses Spiels</translation>
    </message>
    <message>
        <source>Nothing is hidden in this game, and the coin knows neither pattern.</source>
        <translation>In diesem Spiel ist nichts versteckt, und die Münze kennt keins der Muster.</translation>
    </message>
    <message>
        <source>Every pattern is beaten by another, so whoever chooses second has the edge.</source>
        <translation>Jedes Muster wird von einem anderen geschlagen. Wer zuletzt wählt, ist also im Vorteil.</translation>
    </message>
    <message>
        <source>With this length and coin there is a pattern that nothing beats.</source>
        <translation>Bei dieser Länge und Münze gibt es ein unschlagbares Muster.</translation>
    </message>
    <message>
        <source>Penney’s game, {first} against {second}: the chance of winning</source>
        <translation>Penneys Spiel, {first} gegen {second}: die Siegchance</translation>
    </message>
    <message>
        <source>A race between these two takes {mean} tosses on average.</source>
        <translation>Ein Rennen dieser beiden dauert im Schnitt {mean} Würfe.</translation>
    </message>
    <message>
        <source>Chance of winning after each toss</source>
        <translation>Siegchance nach jedem Wurf</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Pattern length</source>
        <translation>Musterlänge</translation>
    </message>
    <message>
        <source>Time for a toss</source>
        <translation>Zeit pro Wurf</translation>
    </message>
    <message>
        <source>First to choose</source>
        <translation>Wer zuerst wählt</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>{pattern} gave you {chance}. Opening with {best} gives at least {better}.</source>
        <translation>{pattern} gab dir {chance}. Mit {best} anzufangen bringt mindestens {better}.</translation>
    </message>
    <message>
        <source>Against {rival}, {best} wins {better} of games. Your {pattern} wins {chance}.</source>
        <translation>Gegen {rival} gewinnt {best} zu {better}, dein {pattern} zu {chance}.</translation>
    </message>
    <message>
        <source>You chose first and had {chance}. No first pick can promise more.</source>
        <translation>Du hast zuerst gewählt und hattest {chance}. Keine erste Wahl sichert mehr.</translation>
    </message>
    <message>
        <source>{pattern} was the best reply to {rival}: it wins {chance} of games.</source>
        <translation>{pattern} war die beste Antwort auf {rival}: Es gewinnt {chance} der Spiele.</translation>
    </message>
    <message>
        <source>Looking for better choices…</source>
        <translation>Suche nach besseren Mustern…</translation>
    </message>
    <message>
        <source>You won game {number}.</source>
        <translation>Spiel {number} hast du gewonnen.</translation>
    </message>
    <message>
        <source>You lost game {number}.</source>
        <translation>Spiel {number} hast du verloren.</translation>
    </message>
    <message>
        <source>Game {number} was not finished.</source>
        <translation>Spiel {number} wurde nicht beendet.</translation>
    </message>
    <message>
        <source>For {name}: {words}</source>
        <translation>Für {name}: {words}</translation>
    </message>
    <message>
        <source>Each bar is your chance in one game, and its outline is the better choice.</source>
        <translation>Jeder Balken ist deine Chance in einem Spiel, sein Umriss die bessere Wahl.</translation>
    </message>
    <message>
        <source>Your chance against {rival}</source>
        <translation>Deine Chance gegen {rival}</translation>
    </message>
    <message>
        <source>Your chance when choosing first</source>
        <translation>Deine Chance, wenn du zuerst wählst</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Each pattern’s chance</source>
        <translation>Die Chance jedes Musters</translation>
    </message>
    <message>
        <source>Why does it work?</source>
        <translation>Warum klappt das?</translation>
    </message>
    <message>
        <source>Two teams make fair bets</source>
        <translation>Zwei Teams wetten fair</translation>
    </message>
    <message>
        <source>Before every toss, one new gambler bets 1 coin on {first} and another on {second}. They stake all they have on each letter in turn. A right call of heads multiplies it by {heads}, and of tails by {tails}.</source>
        <translation>Vor jedem Wurf setzt ein neuer Spieler 1 Münze auf {first} und ein anderer auf {second}. Sie setzen Buchstabe für Buchstabe alles, was sie haben. Ein richtiger Tipp auf Wappen bringt das {heads}-Fache, auf Zahl das {tails}-Fache.</translation>
    </message>
    <message>
        <source>The overlaps are the winners</source>
        <translation>Wer überlappt, gewinnt</translation>
    </message>
    <message>
        <source>When the race ends, a gambler has money only if the end of the winning pattern is the start of their own. Each sum is what one team holds when the upper pattern wins.</source>
        <translation>Am Ende hat ein Spieler nur Geld, wenn das Siegermuster so endet, wie sein eigenes anfängt. Jede Summe zeigt, was ein Team hat, wenn das obere Muster gewinnt.</translation>
    </message>
    <message>
        <source>A bigger win must come less often</source>
        <translation>Ein größerer Gewinn muss seltener sein</translation>
    </message>
    <message>
        <source>Both teams paid the same and every bet was fair, so on average neither is ahead. So the team that wins by more must win less often.</source>
        <translation>Beide Teams haben gleich viel gezahlt, und jede Wette war fair. Im Schnitt liegt also keins vorn. Wer höher gewinnt, muss darum seltener gewinnen.</translation>
    </message>
    <message>
        <source>One more thing</source>
        <translation>Noch etwas</translation>
    </message>
    <message>
        <source>A pattern’s sum with itself is how many tosses it takes on average: {wait} for {first}, and {other_wait} for {second}.</source>
        <translation>Die Summe eines Musters mit sich selbst sagt, wie viele Würfe es im Schnitt braucht: {wait} für {first} und {other_wait} für {second}.</translation>
    </message>
    <message>
        <source>Conway’s sums</source>
        <translation>Conways Summen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>‹ Slide back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Slide {bottom} along {top}</source>
        <translation>Schieb {bottom} an {top} entlang</translation>
    </message>
    <message>
        <source>Sliding {bottom} along {top} scores {total}</source>
        <translation>{bottom} an {top} entlang ergibt {total}</translation>
    </message>
    <message>
        <source>Slide ›</source>
        <translation>Schieben ›</translation>
    </message>
    <message>
        <source>{top} ends in {ending}, and {bottom} starts with {beginning}. What does that score?</source>
        <translation>{top} endet auf {ending}, {bottom} beginnt mit {beginning}. Wie viel gibt das?</translation>
    </message>
    <message>
        <source>{ending} and {beginning} do not fit, so this scores nothing.</source>
        <translation>{ending} und {beginning} passen nicht, also zählt das nicht.</translation>
    </message>
    <message>
        <source>To find the odds, slide one pattern along another and score the coins that match. Tossing {ending} is a 1 in {score} chance, so it scores {score}.</source>
        <translation>Für die Chancen schiebst du ein Muster am anderen entlang und wertest passende Münzen. {ending} fällt in 1 von {score} Fällen, zählt also {score}.</translation>
    </message>
    <message>
        <source>The coins match. Tossing {ending} is a 1 in {score} chance, so it scores {score}.</source>
        <translation>Die Münzen passen. {ending} fällt in 1 von {score} Fällen, zählt also {score}.</translation>
    </message>
    <message>
        <source>That leaves {own} against {pattern}, and {other} against {rival}. So on average {pattern} wins {other} games for every {own} that it loses.</source>
        <translation>Es bleiben {own} gegen {pattern} und {other} gegen {rival}. Im Schnitt gewinnt {pattern} also {other} Spiele auf je {own} verlorene.</translation>
    </message>
    <message>
        <source>against {pattern}</source>
        <translation>gegen {pattern}</translation>
    </message>
    <message>
        <source>The chance that {pattern} wins</source>
        <translation>Die Siegchance von {pattern}</translation>
    </message>
    <message>
        <source>{odds} The arrow keys choose another pair.</source>
        <translation>{odds} Die Pfeiltasten wählen ein anderes Paar.</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Wins in 100 games, on average, for the pattern on the left, against the one on top.</source>
        <translation>Siege in 100 Spielen, im Schnitt, für das Muster links gegen das Muster oben.</translation>
    </message>
    <message>
        <source>A dot on blue means that the pattern on the left beats the one on top.</source>
        <translation>Ein Punkt auf Blau heißt: Das Muster links schlägt das Muster oben.</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>Der Kreis</translation>
    </message>
    <message>
        <source>Beat {start}, then beat that, and so on. Where do you end up?</source>
        <translation>Schlag {start}, dann den Sieger, und so weiter. Wo landest du?</translation>
    </message>
    <message>
        <source>Beat {start}, then beat that, and you end up in a loop. Arrows point at the loser.</source>
        <translation>Schlag {start}, dann den Sieger: ein Kreis! Pfeile zeigen auf den Verlierer.</translation>
    </message>
    <message>
        <source>There is no loop here: nothing beats {last}. Arrows point at the loser.</source>
        <translation>Hier gibt es keinen Kreis: Nichts schlägt {last}. Pfeile zeigen auf den Verlierer.</translation>
    </message>
    <message>
        <source>{winner} beats {loser}, {chance}.</source>
        <translation>{winner} schlägt {loser}, {chance}.</translation>
    </message>
    <message>
        <source>What beats {pattern}?</source>
        <translation>Was schlägt {pattern}?</translation>
    </message>
    <message>
        <source>Nothing beats {pattern}.</source>
        <translation>Nichts schlägt {pattern}.</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Lösung verdecken</translation>
    </message>
    <message>
        <source>Patterns of {length}</source>
        <translation>{length}er-Muster</translation>
    </message>
    <message>
        <source>Play this pair</source>
        <translation>Dieses Paar spielen</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Coin {number} of {pattern} is {side}: turn it over</source>
        <translation>Münze {number} von {pattern} zeigt {side}: umdrehen</translation>
    </message>
    <message>
        <source>Click a coin to turn it over</source>
        <translation>Ein Klick dreht die Münze um</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>{wins} gewonnen, {losses} verloren</translation>
    </message>
    <message>
        <source>{state} has come up, and wins.</source>
        <translation>{state} ist gefallen und gewinnt.</translation>
    </message>
    <message>
        <source>The latest tosses are {state}. How likely is {pattern} to win now?</source>
        <translation>Zuletzt fiel {state}. Wie groß ist jetzt die Chance für {pattern}?</translation>
    </message>
    <message>
        <source>How likely is {pattern} to win from the start?</source>
        <translation>Wie groß ist am Start die Chance für {pattern}?</translation>
    </message>
    <message>
        <source>After {state}, {winner} is sure to win.</source>
        <translation>Nach {state} gewinnt {winner} sicher.</translation>
    </message>
    <message>
        <source>After {state}, the chance that {pattern} wins is {chance}.</source>
        <translation>Nach {state} liegt die Chance für {pattern} bei {chance}.</translation>
    </message>
    <message>
        <source>From the start, the chance that {pattern} wins is {chance}.</source>
        <translation>Am Start liegt die Chance für {pattern} bei {chance}.</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>siegt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>Each toss follows an arrow. Circles show {pattern}’s chance of winning.</source>
        <translation>Jeder Wurf folgt einem Pfeil. Die Kreise zeigen die Siegchance von {pattern}.</translation>
    </message>
    <message>
        <source>Heads leads to {heads}, and tails to {tails}.</source>
        <translation>Wappen führt zu {heads}, Zahl zu {tails}.</translation>
    </message>
    <message>
        <source>More replies</source>
        <translation>Mehr Antworten</translation>
    </message>
    <message>
        <source>{odds} Up and Down choose another reply.</source>
        <translation>{odds} Pfeil hoch und runter wählen eine andere Antwort.</translation>
    </message>
    <message>
        <source>an even game</source>
        <translation>gleiche Chancen</translation>
    </message>
    <message>
        <source>Best replies</source>
        <translation>Beste Antworten</translation>
    </message>
    <message>
        <source>Which pattern does best against {rival}?</source>
        <translation>Welches Muster ist gegen {rival} am besten?</translation>
    </message>
    <message>
        <source>Against {rival}, no pattern does better than {reply}.</source>
        <translation>Gegen {rival} ist kein Muster besser als {reply}.</translation>
    </message>
    <message>
        <source>Many games</source>
        <translation>Viele Spiele</translation>
    </message>
    <message>
        <source>{games} games</source>
        <translation>{games} Spiele</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Anzahl der Spiele</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Share won by {pattern} against {rival}</source>
        <translation>Sieganteil von {pattern} gegen {rival}</translation>
    </message>
    <message>
        <source>games played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Penney’s tournament</source>
        <translation>Penneys Turnier</translation>
    </message>
    <message>
        <source>2. Play ten games</source>
        <translation>2. Zehn Spiele spielen</translation>
    </message>
    <message>
        <source>The whole class’s wins</source>
        <translation>Siege in der Klasse</translation>
    </message>
    <message>
        <source>The whole class’s games</source>
        <translation>Spiele in der Klasse</translation>
    </message>
    <message>
        <source>3. Explain</source>
        <translation>3. Erklären</translation>
    </message>
    <message>
        <source>Can {hhh} still win once tails has come up? Why, or why not?</source>
        <translation>Kann {hhh} noch gewinnen, wenn schon Zahl gefallen ist? Warum, oder warum nicht?</translation>
    </message>
    <message>
        <source>Use the tree to work out the chance that {hhh} wins.</source>
        <translation>Berechnet mit dem Baum die Chance, dass {hhh} gewinnt.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>After two heads</source>
        <translation>Nach zwei Wappen</translation>
    </message>
    <message>
        <source>After one head</source>
        <translation>Nach einmal Wappen</translation>
    </message>
    <message>
        <source>Toss one coin until the last three tosses spell {thh} or {hhh}. Write down each toss and the winner. Start each game afresh.</source>
        <translation>Werft eine Münze, bis die letzten drei Würfe {thh} oder {hhh} ergeben. Notiert jeden Wurf und den Sieger. Beginnt jedes Spiel neu.</translation>
    </message>
    <message>
        <source>Your teacher names a pattern. Pick one to beat it, and estimate its chance from the race on the screen.</source>
        <translation>Die Lehrkraft nennt ein Muster. Wählt eines, das es schlägt, und schätzt seine Chance aus dem Rennen.</translation>
    </message>
    <message>
        <source>4. Beat your teacher</source>
        <translation>4. Die Lehrkraft schlagen</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Genaue Chance</translation>
    </message>
    <message>
        <source>Teacher’s pattern</source>
        <translation>Muster der Lehrkraft</translation>
    </message>
    <message>
        <source>Our pattern</source>
        <translation>Unser Muster</translation>
    </message>
    <message>
        <source>Estimated chance</source>
        <translation>Geschätzte Chance</translation>
    </message>
    <message>
        <source>Write a rule for beating any pattern of three coins.</source>
        <translation>Schreibt eine Regel auf, mit der ihr jedes Muster aus drei Münzen schlagt.</translation>
    </message>
    <message>
        <source>Hand out the worksheet. Each pair calls out one prediction. Type each number, and Enter.</source>
        <translation>Teile das Arbeitsblatt aus. Jedes Paar nennt einen Tipp. Gib jede Zahl ein und drücke Enter.</translation>
    </message>
    <message>
        <source>Pairs play ten games, which take {tosses} tosses on average. Check that each game starts afresh.</source>
        <translation>Die Paare spielen zehn Spiele, im Mittel {tosses} Würfe. Achte darauf, dass jedes Spiel von vorn beginnt.</translation>
    </message>
    <message>
        <source>Type each pair’s wins. Pupils work out the class’s percentage before you reveal it.</source>
        <translation>Gib die Siege jedes Paars ein. Die Klasse berechnet ihren Prozentsatz, bevor du ihn aufdeckst.</translation>
    </message>
    <message>
        <source>Pupils multiply along the tree before you reveal it. Then add computer games, and watch the line.</source>
        <translation>Die Klasse multipliziert am Baum entlang, bevor du aufdeckst. Lass dann den Computer weiterspielen und beobachtet die Linie.</translation>
    </message>
    <message>
        <source>Name a pattern. The class picks a reply by a show of hands: click it, race, and reveal the odds.</source>
        <translation>Nenne ein Muster. Die Klasse wählt per Handzeichen eine Antwort: Klicke sie an, lass spielen und decke die Chancen auf.</translation>
    </message>
    <message>
        <source>Pupils look for the rule behind the best replies, and write it down.</source>
        <translation>Die Klasse sucht die Regel hinter den besten Antworten und schreibt sie auf.</translation>
    </message>
    <message>
        <source>{hhh} has a chance of 1/2 × 1/2 × 1/2 = 1/8 at the start, 1/4 after one head, and 1/2 after two. So {thh} wins {share} of games in the long run.</source>
        <translation>{hhh} hat am Anfang die Chance 1/2 × 1/2 × 1/2 = 1/8, nach einmal Wappen 1/4 und nach zweimal 1/2. Also gewinnt {thh} auf Dauer {share} der Spiele.</translation>
    </message>
    <message>
        <source>{share} of pairs get 7 wins or more. If a pair gets far fewer, check how they played.</source>
        <translation>{share} der Paare kommen auf 7 Siege oder mehr. Hat ein Paar viel weniger, prüfe, wie es gespielt hat.</translation>
    </message>
    <message>
        <source>Step {step}.</source>
        <translation>Schritt {step}.</translation>
    </message>
    <message>
        <source>Steps {first} and {second}.</source>
        <translation>Schritte {first} und {second}.</translation>
    </message>
    <message>
        <source>“Both patterns have a chance of 1/8, so each wins half of the games.” That chance is right for three tosses on their own. But in a race the tosses run on, and what counts is which pattern comes first.</source>
        <translation>„Beide Muster haben die Chance 1/8, also gewinnt jedes die Hälfte der Spiele.“ Diese Chance stimmt für drei einzelne Würfe. Im Rennen wird aber weitergeworfen, und es zählt, welches Muster zuerst kommt.</translation>
    </message>
    <message>
        <source>You need a coin and a worksheet for each pair.</source>
        <translation>Du brauchst für jedes Paar eine Münze und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>The usual misconception</source>
        <translation>Der übliche Denkfehler</translation>
    </message>
    <message>
        <source>Relative frequency and conditional probability, in 45 minutes</source>
        <translation>Relative Häufigkeit und bedingte Wahrscheinlichkeit, in 45 Minuten</translation>
    </message>
    <message>
        <source>Race two patterns with real coins, find out why one wins more, and take on your teacher.</source>
        <translation>Zwei Muster, echte Münzen: Warum gewinnt eins öfter? Dann fordere die Lehrkraft heraus.</translation>
    </message>
    <message>
        <source>Ordinary luck</source>
        <translation>Normaler Zufall</translation>
    </message>
    <message>
        <source>That would take about {tosses} tosses, which is past the limit.</source>
        <translation>Das bräuchte etwa {tosses} Würfe, mehr als erlaubt.</translation>
    </message>
    <message>
        <source>Played {done} of {games} games.</source>
        <translation>{done} von {games} Spielen gespielt.</translation>
    </message>
    <message>
        <source>Let the computer toss, game after game, and watch the share of wins settle.</source>
        <translation>Lass den Computer werfen und sieh, wie sich der Sieganteil einpendelt.</translation>
    </message>
    <message>
        <source>{pattern} won {won} of {games} games ({share}).</source>
        <translation>{pattern} hat {won} von {games} Spielen gewonnen ({share}).</translation>
    </message>
    <message>
        <source>Stopped. {result}</source>
        <translation>Gestoppt. {result}</translation>
    </message>
    <message>
        <source>{result} Luck often gives between {low} and {high}.</source>
        <translation>{result} Der Zufall bringt oft {low} bis {high}.</translation>
    </message>
    <message>
        <source>{result} That is rare: luck nearly always gives between {low} and {high}.</source>
        <translation>{result} Das ist selten: Der Zufall bringt fast immer {low} bis {high}.</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>ordinary luck</source>
        <translation>normaler Zufall</translation>
    </message>
    <message>
        <source>Our own games</source>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>Games won by {pattern}</source>
        <translation>Siege von {pattern}</translation>
    </message>
    <message>
        <source>One more win for {pattern}</source>
        <translation>Ein Sieg mehr für {pattern}</translation>
    </message>
    <message>
        <source>One win less for {pattern}</source>
        <translation>Ein Sieg weniger für {pattern}</translation>
    </message>
    <message>
        <source>Race these two patterns with real coins, and count the wins here.</source>
        <translation>Spielt diese zwei Muster mit echten Münzen und zählt hier die Siege.</translation>
    </message>
    <message numerus="yes">
        <source>{pattern} won {wins} of {n} games.</source>
        <translation>
            <numerusform>{pattern} hat {wins} von {n} Spiel gewonnen.</numerusform>
            <numerusform>{pattern} hat {wins} von {n} Spielen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} Luck often gives between {low} and {high} wins.</source>
        <translation>{result} Der Zufall bringt oft {low} bis {high} Siege.</translation>
    </message>
    <message>
        <source>{result} That is rare: luck nearly always gives between {low} and {high} wins.</source>
        <translation>{result} Das ist selten: Der Zufall bringt fast immer {low} bis {high} Siege.</translation>
    </message>
    <message>
        <source>The wins must be a whole number from 0 to {most}.</source>
        <translation>Die Siege müssen eine ganze Zahl von 0 bis {most} sein.</translation>
    </message>
    <message>
        <source>How often does {pattern} come before {rival}?</source>
        <translation>Wie oft kommt {pattern} vor {rival}?</translation>
    </message>
    <message>
        <source>You will toss a coin 50 times. How long will your longest run of one side be?</source>
        <translation>Du wirfst gleich 50-mal eine Münze. Wie lang wird deine längste Serie einer Seite?</translation>
    </message>
    <message>
        <source>A run goes on across lines. Here the longest is {length}.</source>
        <translation>Eine Serie geht in der nächsten Zeile weiter. Hier ist die längste {length} lang.</translation>
    </message>
    <message>
        <source>Now toss 50 times, and write each toss down. Ring your longest run.</source>
        <translation>Wirf jetzt 50-mal und schreib jeden Wurf auf. Kreise deine längste Serie ein.</translation>
    </message>
    <message>
        <source>We predicted</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>We tossed</source>
        <translation>Geworfen</translation>
    </message>
    <message>
        <source>Call out your longest run.</source>
        <translation>Nenn deine längste Serie.</translation>
    </message>
    <message>
        <source>Draw lots for two groups. The coin group is our control: it shows what luck alone scores.</source>
        <translation>Lost zwei Gruppen aus. Die Münzgruppe ist unsere Kontrolle: Sie zeigt, was der Zufall allein schafft.</translation>
    </message>
    <message>
        <source>The Oracle’s pocket rule: skip the first choice, then always guess the opposite of the choice before.</source>
        <translation>Die Faustregel des Orakels: Lass die erste Wahl aus und rate dann immer das Gegenteil der Wahl davor.</translation>
    </message>
    <message>
        <source>The computer scores the hand-ins by this rule. Here the score is {right} of {count}.</source>
        <translation>Der Computer wertet die Abgaben nach dieser Regel. Hier sind es {right} von {count}.</translation>
    </message>
    <message>
        <source>Swap sheets and tick each right guess. Here the score is {right} of {count}.</source>
        <translation>Tauscht die Blätter und hakt jeden Treffer ab. Hier sind es {right} von {count}.</translation>
    </message>
    <message>
        <source>{group}: your hand-ins are scored already. Call out your score only if you worked on paper.</source>
        <translation>{group}: Eure Abgaben sind schon gewertet. Nenne dein Ergebnis nur, wenn du auf Papier gearbeitet hast.</translation>
    </message>
    <message>
        <source>We need scores from both groups. Step back to add them.</source>
        <translation>Wir brauchen Ergebnisse aus beiden Gruppen. Geh zurück und trage sie ein.</translation>
    </message>
    <message>
        <source>{group}: call out how many of the 49 guesses were right.</source>
        <translation>{group}: Sagt, wie viele der 49 Tipps richtig waren.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Mean: {mean}</source>
        <translation>Mittelwert: {mean}</translation>
    </message>
    <message>
        <source>Our gap is {gap} right guesses. Could luck alone do that?</source>
        <translation>Unser Unterschied beträgt {gap} Treffer. Kann das reiner Zufall sein?</translation>
    </message>
    <message>
        <source>Our gap is {gap}: the Oracle did worse against people than against coins. Could luck do that?</source>
        <translation>Unser Unterschied ist {gap}: Gegen Menschen war das Orakel schlechter als gegen Münzen. Kann das Zufall sein?</translation>
    </message>
    <message>
        <source>Work out each group’s mean. Then find the gap: free mean minus coin mean.</source>
        <translation>Berechnet den Mittelwert jeder Gruppe. Dann den Unterschied: freie Gruppe minus Münzgruppe.</translation>
    </message>
    <message>
        <source>The same scores, dealt out by luck. This gap is {shuffled}. Our real gap was {gap}.</source>
        <translation>Dieselben Ergebnisse, zufällig verteilt. Dieser Unterschied ist {shuffled}. Unser echter war {gap}.</translation>
    </message>
    <message>
        <source>If the groups make no difference, any score could have been in either. Let’s shuffle the labels.</source>
        <translation>Wenn die Gruppe egal ist, könnte jedes Ergebnis in jeder stehen. Mischen wir die Gruppenschilder.</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Noch mal mischen</translation>
    </message>
    <message>
        <source>Shuffle the labels</source>
        <translation>Schilder mischen</translation>
    </message>
    <message>
        <source>Our gap: {gap}</source>
        <translation>Unser Wert: {gap}</translation>
    </message>
    <message>
        <source>We test whether people are easier to guess, so we shade from our gap to the right. What percentage is shaded?</source>
        <translation>Wir prüfen, ob Menschen leichter zu erraten sind, und markieren darum ab unserem Unterschied nach rechts. Wie viel Prozent sind das?</translation>
    </message>
    <message>
        <source>Shuffle 1,000 times</source>
        <translation>1000-mal mischen</translation>
    </message>
    <message>
        <source>Each shuffle makes one dot. How often will luck reach our gap?</source>
        <translation>Jede Mischung ergibt einen Punkt. Wie oft erreicht der Zufall unseren Unterschied?</translation>
    </message>
    <message>
        <source>Our median prediction was {predicted}. Against the free group, the Oracle’s median was {scored}.</source>
        <translation>Der Median unserer Vorhersagen war {predicted}. Gegen die freie Gruppe hatte das Orakel den Median {scored}.</translation>
    </message>
    <message>
        <source>Back to our predictions. Did the Oracle do better than we expected, or worse?</source>
        <translation>Zurück zu unseren Vorhersagen. War das Orakel besser als erwartet oder schlechter?</translation>
    </message>
    <message>
        <source>Total: {total}</source>
        <translation>Summe: {total}</translation>
    </message>
    <message>
        <source>Shaded: {count} of {total}</source>
        <translation>Markiert: {count} von {total}</translation>
    </message>
    <message>
        <source>1,000 more</source>
        <translation>1.000 mehr</translation>
    </message>
    <message>
        <source>Of all possible shuffles, {share} land at our gap or to its right. That is our exact p-value. Under 5% is called significant.</source>
        <translation>Von allen möglichen Mischungen landen {share} bei unserem Unterschied oder rechts davon. Das ist unser exakter p-Wert. Unter 5 % heißt signifikant.</translation>
    </message>
    <message>
        <source>Luck seldom does that. It is evidence, not proof, that free choices are easier to guess than coins.</source>
        <translation>Das schafft der Zufall selten. Es ist ein Hinweis, kein Beweis, dass Menschen leichter zu erraten sind als Münzen.</translation>
    </message>
    <message>
        <source>It bets on a habit: our free group switched sides more often than the coins did.</source>
        <translation>Es setzt auf eine Marotte: Unsere freie Gruppe hat die Seite öfter gewechselt als die Münzen.</translation>
    </message>
    <message>
        <source>That is weak evidence. More pupils could settle it.</source>
        <translation>Das ist ein schwacher Hinweis. Mehr Teilnehmende könnten es klären.</translation>
    </message>
    <message>
        <source>It bets on a habit, switching sides too often, which our free group may have.</source>
        <translation>Es setzt auf eine Marotte, zu häufiges Wechseln, die unsere freie Gruppe vielleicht hat.</translation>
    </message>
    <message>
        <source>Our gap goes the other way, and only {share} of shuffles go that low. Luck seldom does that.</source>
        <translation>Unser Unterschied geht in die andere Richtung, und nur {share} der Mischungen liegen so tief. Das macht der Zufall selten.</translation>
    </message>
    <message>
        <source>It bet on switching, and our free group switched too seldom. Overcorrecting is a habit too.</source>
        <translation>Es setzte auf Wechsel, und unsere freie Gruppe wechselte zu selten. Auch Übertreiben ist eine Marotte.</translation>
    </message>
    <message>
        <source>Our coin group scored more than our free group, which no rule can arrange. Check their scores.</source>
        <translation>Unsere Münzgruppe hat mehr Treffer als die freie. Das kann keine Regel bewirken: Zählt ihre Ergebnisse nach.</translation>
    </message>
    <message>
        <source>Our gap goes the other way. {share} of shuffles go that low, so luck could have made it.</source>
        <translation>Unser Unterschied geht in die andere Richtung. {share} der Mischungen liegen so tief, er kann also Zufall sein.</translation>
    </message>
    <message>
        <source>It bets on switching, and our free group switched less than our coins, by luck or by overcorrecting.</source>
        <translation>Es setzt auf Wechsel, und unsere freie Gruppe wechselte seltener als unsere Münzen, aus Zufall oder aus Übertreibung.</translation>
    </message>
    <message>
        <source>Luck could have made our gap. That does not prove that the groups are alike.</source>
        <translation>Unser Unterschied kann Zufall sein. Das beweist nicht, dass die Gruppen gleich sind.</translation>
    </message>
    <message>
        <source>It bets that people switch sides too often, and we have not shown that our free group did.</source>
        <translation>Es setzt darauf, dass Menschen zu oft wechseln. Für unsere freie Gruppe haben wir das nicht gezeigt.</translation>
    </message>
    <message>
        <source>The Oracle reads no minds.</source>
        <translation>Das Orakel liest keine Gedanken.</translation>
    </message>
    <message>
        <source>(dots chose freely, rings tossed)</source>
        <translation>(Punkte wählten frei, Ringe warfen)</translation>
    </message>
    <message>
        <source>Gap: {gap}</source>
        <translation>Unterschied: {gap}</translation>
    </message>
    <message>
        <source>Longest run: {length}</source>
        <translation>Längste Serie: {length}</translation>
    </message>
    <message>
        <source>Our median prediction was {guess}. Our median longest run was {run}.</source>
        <translation>Der Median unserer Vorhersagen war {guess}. Der Median unserer längsten Serien war {run}.</translation>
    </message>
    <message>
        <source>Find the median of each row. Did the coins make longer runs than we predicted, or shorter?</source>
        <translation>Findet den Median jeder Reihe. Waren die Serien der Münzen länger als vorhergesagt oder kürzer?</translation>
    </message>
    <message>
        <source>Each of these {count} dots is 50 tosses of a fair coin. Click a stack to see one.</source>
        <translation>Jeder dieser {count} Punkte sind 50 Würfe einer fairen Münze. Klicke auf einen Stapel, um einen zu sehen.</translation>
    </message>
    <message>
        <source>Open another dot</source>
        <translation>Anderen Punkt öffnen</translation>
    </message>
    <message>
        <source>The computer can toss 50 times too. Each go makes one dot.</source>
        <translation>Auch der Computer kann 50-mal werfen. Jeder Durchgang ergibt einen Punkt.</translation>
    </message>
    <message>
        <source>One go</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Ten goes</source>
        <translation>Zehnmal</translation>
    </message>
    <message>
        <source>Longest run in a class of {count}</source>
        <translation>Längste Serie in einer Klasse von {count}</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} von {total}</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Now each dot is the longest run in a class of {count}. Of these classes, {share} reach {length}.</source>
        <translation>Jetzt ist jeder Punkt die längste Serie einer Klasse von {count}. Von diesen Klassen erreichen {share} die Länge {length}.</translation>
    </message>
    <message>
        <source>Worked out exactly, one fair coin makes a run of {length} or more with a chance of {share}.</source>
        <translation>Exakt berechnet macht eine faire Münze eine Serie von {length} oder mehr mit einer Chance von {share}.</translation>
    </message>
    <message>
        <source>No. The usual line is 5%, and our p-value is {share}. Luck could have made our run.</source>
        <translation>Nein. Die übliche Grenze ist 5 %, und unser p-Wert ist {share}. Unsere Serie kann Zufall sein.</translation>
    </message>
    <message>
        <source>Single coins</source>
        <translation>Einzelne Münzen</translation>
    </message>
    <message>
        <source>Whole classes</source>
        <translation>Ganze Klassen</translation>
    </message>
    <message>
        <source>{share} of these fair coins made a run of {length} or more. Drag the line.</source>
        <translation>{share} dieser fairen Münzen hatten eine Serie von {length} oder mehr. Zieh an der Linie.</translation>
    </message>
    <message>
        <source>The shaded dots are fair coins with a run of {length} or more. What percentage is that?</source>
        <translation>Die markierten Punkte sind faire Münzen mit einer Serie von {length} oder mehr. Wie viel Prozent sind das?</translation>
    </message>
    <message>
        <source>Our longest run was {length}. Is that good evidence of a trick coin?</source>
        <translation>Unsere längste Serie war {length}. Ist das ein guter Hinweis auf eine Trickmünze?</translation>
    </message>
    <message>
        <source>But we picked the longest of {count}. The chance that at least one goes that far is {share}.</source>
        <translation>Aber wir haben die längste von {count} gewählt. Die Chance, dass mindestens eine so weit kommt, ist {share}.</translation>
    </message>
    <message>
        <source>That is our p-value.</source>
        <translation>Das ist unser p-Wert.</translation>
    </message>
    <message>
        <source>Check the count, and toss that coin again.</source>
        <translation>Zählt nach und werft diese Münze noch einmal.</translation>
    </message>
    <message>
        <source>It is evidence, since our p-value is under 5%, but not proof. Check the count, and toss that coin again.</source>
        <translation>Es ist ein Hinweis, denn unser p-Wert liegt unter 5 %, aber kein Beweis. Zählt nach und werft diese Münze noch einmal.</translation>
    </message>
    <message>
        <source>No runs are in yet. Step back to add them.</source>
        <translation>Es gibt noch keine Serien. Geh zurück, um sie einzutragen.</translation>
    </message>
    <message>
        <source>{pattern} against {rival}. {coin}. {caption}</source>
        <translation>{pattern} gegen {rival}. {coin}. {caption}</translation>
    </message>
    <message>
        <source>‹ Done</source>
        <translation>‹ Fertig</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The last {length} tosses</source>
        <translation>Die letzten {length} Würfe</translation>
    </message>
    <message>
        <source>One coin for both of you. It lands heads {share} of the time.</source>
        <translation>Eine Münze für euch beide. Sie zeigt zu {share} Wappen.</translation>
    </message>
    <message>
        <source>One coin for both of you. It lands tails {share} of the time.</source>
        <translation>Eine Münze für euch beide. Sie zeigt in {share} der Fälle Zahl.</translation>
    </message>
    <message>
        <source>One coin for both of you</source>
        <translation>Eine Münze für euch beide</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>erste Wahl</translation>
    </message>
    <message>
        <source>second pick</source>
        <translation>zweite Wahl</translation>
    </message>
    <message>
        <source>one toss from winning</source>
        <translation>noch ein Wurf zum Sieg</translation>
    </message>
    <message>
        <source>{matched} of {length} matched</source>
        <translation>{matched} von {length} geschafft</translation>
    </message>
    <message>
        <source>Each of you picks a pattern of heads and tails.</source>
        <translation>Ihr wählt beide ein Muster aus Wappen und Zahl.</translation>
    </message>
    <message>
        <source>One coin is tossed, again and again, for both of you.</source>
        <translation>Eine Münze wird immer wieder geworfen, für euch beide.</translation>
    </message>
    <message>
        <source>Whoever’s pattern comes up first takes the game.</source>
        <translation>Wessen Muster zuerst kommt, holt das Spiel.</translation>
    </message>
    <message>
        <source>Keys: {heads} and {tails} build your pattern, Backspace takes a coin back, and Enter tosses.</source>
        <translation>Tasten: {heads} und {tails} bauen dein Muster, die Rücktaste nimmt eine Münze weg, Enter wirft.</translation>
    </message>
    <message>
        <source>Penney’s game</source>
        <translation>Penneys Spiel</translation>
    </message>
    <message>
        <source>The Hustler has picked {pattern} first: which pattern beats it?</source>
        <translation>Schlitzohr hat zuerst {pattern} gewählt: Welches Muster schlägt es?</translation>
    </message>
    <message>
        <source>Take the opposite of his second coin, and put it in front of his first two.</source>
        <translation>Nimm das Gegenteil seiner zweiten Münze und setze es vor seine ersten beiden.</translation>
    </message>
    <message>
        <source>Race any two patterns, and see why one wins.</source>
        <translation>Lass zwei Muster antreten und sieh, warum eins gewinnt.</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for Pause</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for One toss</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Münze zurück</translation>
    </message>
    <message>
        <source>Coin {number} is {side}: turn it over</source>
        <translation>Münze {number} zeigt {side}: umdrehen</translation>
    </message>
    <message>
        <source>I have no plan at all. Ready?</source>
        <translation>Ich hab null Plan. Bereit?</translation>
    </message>
    <message>
        <source>Even I don’t know what I’ll throw!</source>
        <translation>Nicht mal ich weiß, was ich nehme!</translation>
    </message>
    <message>
        <source>You’re back! What were we doing?</source>
        <translation>Da bist du wieder! Wo waren wir?</translation>
    </message>
    <message>
        <source>Ooh, was that good?</source>
        <translation>Ui, war das gut?</translation>
    </message>
    <message>
        <source>I didn’t even mean to!</source>
        <translation>Das war gar keine Absicht!</translation>
    </message>
    <message>
        <source>Ha! Nice one.</source>
        <translation>Ha! Nicht schlecht.</translation>
    </message>
    <message>
        <source>Whoops-a-daisy.</source>
        <translation>Hoppala.</translation>
    </message>
    <message>
        <source>I’m on a roll! It means nothing!</source>
        <translation>Bei mir läuft’s rund! Heißt aber nix!</translation>
    </message>
    <message>
        <source>Pure luck, I promise.</source>
        <translation>Reines Glück, versprochen.</translation>
    </message>
    <message>
        <source>Wow! Luck comes in clumps, you know.</source>
        <translation>Wow! Glück kommt gern im Rudel.</translation>
    </message>
    <message>
        <source>Stop, I’m getting dizzy!</source>
        <translation>Halt, mir wird schwindlig!</translation>
    </message>
    <message>
        <source>We’re level? How did that happen?</source>
        <translation>Gleichauf? Wie ist das denn passiert?</translation>
    </message>
    <message>
        <source>You caught me up! Wheee!</source>
        <translation>Du hast mich eingeholt! Huiii!</translation>
    </message>
    <message>
        <source>Wait, I only need one more?</source>
        <translation>Moment, mir fehlt nur noch einer?</translation>
    </message>
    <message>
        <source>One more for you. I can’t look!</source>
        <translation>Dir fehlt nur einer. Ich kann nicht hinsehen!</translation>
    </message>
    <message>
        <source>I won? I wasn’t even trying!</source>
        <translation>Gewonnen? Ich hab doch gar nichts gemacht!</translation>
    </message>
    <message>
        <source>It could just as well have been you.</source>
        <translation>Das hättest genauso gut du sein können.</translation>
    </message>
    <message>
        <source>You won! Nobody knows why!</source>
        <translation>Du hast gewonnen! Keiner weiß, warum!</translation>
    </message>
    <message>
        <source>That’s how I roll. Badly, today.</source>
        <translation>Die Würfel sind gefallen. Auf die Nase.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Purzel</translation>
    </message>
    <message>
        <source>Throws at random. Can’t read you, and can’t be read.</source>
        <translation>Spielt zufällig. Durchschaut keinen, und keiner ihn.</translation>
    </message>
    <message>
        <source>There is</source>
        <translation>Ja, das geht</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Niemals</translation>
    </message>
    <message>
        <source>I’m Pip, and they say that I’m easy to outsmart. Can you find my habit in {count} throws?</source>
        <translation>Ich bin Pip und angeblich leicht auszutricksen. Findest du meine Gewohnheit in {count} Zügen?</translation>
    </message>
    <message>
        <source>My throws so far: rock {rock}, paper {paper}, scissors {scissors}. Rounds left: {left}.</source>
        <translation>Meine Züge bisher: Stein {rock}, Papier {paper}, Schere {scissors}. Runden übrig: {left}.</translation>
    </message>
    <message>
        <source>You beat me! Was that luck, or did you spot something?</source>
        <translation>Du hast mich geschlagen! War das Glück, oder ist dir was aufgefallen?</translation>
    </message>
    <message>
        <source>You didn’t beat me! But would I last through a long match?</source>
        <translation>Du hast mich nicht geschlagen! Aber halte ich auch ein langes Match durch?</translation>
    </message>
    <message>
        <source>{count} rounds against Pip</source>
        <translation>{count} Runden gegen Pip</translation>
    </message>
    <message>
        <source>Pick one throw, and play it against me {count} times. Which would win most?</source>
        <translation>Wähle einen Zug und spiel ihn {count}-mal gegen mich. Welcher gewinnt am meisten?</translation>
    </message>
    <message>
        <source>Ouch: I throw rock two times in three. Once you know my favourite, you know what beats me.</source>
        <translation>Autsch: Ich nehme zwei von drei Mal Stein. Wer meinen Lieblingszug kennt, weiß, was mich schlägt.</translation>
    </message>
    <message>
        <source>Ouch: in the long run I throw rock two times in three, and paper beats it. In our short match it was {rocks} in {count}, but that was just luck.</source>
        <translation>Autsch: Auf Dauer spiele ich zwei von drei Mal Stein, und Papier schlägt ihn. In unserem kurzen Match waren es {rocks} von {count}, aber das war Zufall.</translation>
    </message>
    <message>
        <source>I came out ahead, though you used each throw about equally. That was luck, or a habit in the order of your throws.</source>
        <translation>Ich lag vorn, obwohl du jeden Zug etwa gleich oft gespielt hast. Das war Glück oder eine Gewohnheit in deiner Reihenfolge.</translation>
    </message>
    <message>
        <source>I came out ahead. Let us see what you showed me.</source>
        <translation>Ich liege vorn. Sehen wir, was du mir gezeigt hast.</translation>
    </message>
    <message>
        <source>You held me off, for now. But let us see what you showed me.</source>
        <translation>Du hast mir widerstanden, vorerst. Doch sehen wir, was du mir gezeigt hast.</translation>
    </message>
    <message>
        <source>Your throws against the Oracle</source>
        <translation>Deine Züge gegen das Orakel</translation>
    </message>
    <message>
        <source>Here is your mix of throws. If you kept to it, which throw would beat you most?</source>
        <translation>Dies ist dein Mix. Wenn du dabei bleibst: Welcher Zug schlägt dich am meisten?</translation>
    </message>
    <message>
        <source>I can do better. Look for the throw that beats many of yours and loses to few.</source>
        <translation>Das kann ich besser. Suche den Zug, der viele von deinen schlägt und gegen wenige verliert.</translation>
    </message>
    <message>
        <source>Yes, that would put me about {lead} points ahead in 100 rounds. Even a small gap can be used.</source>
        <translation>Ja, damit läge ich nach 100 Runden etwa {lead} Punkte vorn. Schon ein kleiner Unterschied lässt sich nutzen.</translation>
    </message>
    <message>
        <source>I’m Tumble. Is there a way to play this game that nobody can outsmart, even if you tell them your plan?</source>
        <translation>Ich bin Purzel. Kann man so spielen, dass einen niemand überlistet, selbst wenn man den Plan verrät?</translation>
    </message>
    <message>
        <source>Hee hee, that one gets no real lead on me. Try another!</source>
        <translation>Hihi, damit kommst du nicht wirklich in Führung. Probier etwas anderes!</translation>
    </message>
    <message>
        <source>I am the Oracle, and I shall look for your habits as you did for Pip’s. Rounds left: {left}.</source>
        <translation>Ich bin das Orakel und suche deine Gewohnheiten, wie du die von Pip. Runden übrig: {left}.</translation>
    </message>
    <message>
        <source>A mix with a favourite</source>
        <translation>Eine Mischung mit einem Liebling</translation>
    </message>
    <message>
        <source>Your mix was nearly even, so suppose you had thrown these. Which throw would beat you most?</source>
        <translation>Deine Mischung war fast gleichmäßig, nimm also an, du hättest diese gespielt. Welcher Zug schlüge dich am meisten?</translation>
    </message>
    <message>
        <source>Each dot is a mix of throws. Drag the blue one, or add throws, to find the easiest mix to beat.</source>
        <translation>Jeder Punkt ist ein Mix aus Zügen. Zieh den blauen oder füge Züge hinzu: Welcher Mix ist am leichtesten zu schlagen?</translation>
    </message>
    <message>
        <source>A corner: always the same throw. I would win every single round.</source>
        <translation>Eine Ecke: immer derselbe Zug. Ich würde jede einzelne Runde gewinnen.</translation>
    </message>
    <message>
        <source>A third of each, and I earn nothing. You were right: here is the one unbeatable mix.</source>
        <translation>Je ein Drittel, und ich gehe leer aus. Du hattest recht: Dies ist der einzige unschlagbare Mix.</translation>
    </message>
    <message>
        <source>A third of each, and I earn nothing. You said “no way”, yet this one mix is unbeatable.</source>
        <translation>Je ein Drittel, und ich gehe leer aus. Du sagtest „niemals“, doch dieser eine Mix ist unschlagbar.</translation>
    </message>
    <message>
        <source>I feed on whatever you throw too often. What if nothing were your favourite?</source>
        <translation>Ich lebe von dem, was du zu oft spielst. Und wenn du keinen Lieblingszug hättest?</translation>
    </message>
    <message>
        <source>I know your mix, and I always pick the best reply. Find a mix that earns me nothing.</source>
        <translation>Ich kenne deinen Mix und wähle stets die beste Antwort. Finde einen Mix, bei dem ich leer ausgehe.</translation>
    </message>
    <message>
        <source>Always paper</source>
        <translation>Immer Papier</translation>
    </message>
    <message>
        <source>A third of each</source>
        <translation>Je ein Drittel</translation>
    </message>
    <message>
        <source>It wins big</source>
        <translation>Gewinnt hoch</translation>
    </message>
    <message>
        <source>Yes, a draw apart from luck, even against Pip! Safe also means that you never really get ahead.</source>
        <translation>Ja, bis auf Glück unentschieden, sogar gegen Pip! Sicher heißt auch, dass du nie wirklich vorn liegst.</translation>
    </message>
    <message>
        <source>Surprise: a draw apart from luck, even against Pip! Safe also means that you never really get ahead.</source>
        <translation>Überraschung: bis auf Glück unentschieden, sogar gegen Pip! Sicher heißt auch, dass du nie wirklich vorn liegst.</translation>
    </message>
    <message>
        <source>It loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>About even</source>
        <translation>Etwa gleichauf</translation>
    </message>
    <message>
        <source>A third of each is how I play! How will it do against Pip, who loves rock?</source>
        <translation>Je ein Drittel, so spiele ich! Wie läuft das wohl gegen Pip, der Stein liebt?</translation>
    </message>
    <message>
        <source>Go in order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Roll a die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>{count} rounds against the Oracle</source>
        <translation>{count} Runden gegen das Orakel</translation>
    </message>
    <message>
        <source>To get a third of each, you could go rock, paper, scissors in order, or roll a die. Which is safe?</source>
        <translation>Für je ein Drittel kannst du Stein, Papier, Schere der Reihe nach spielen oder würfeln. Was ist sicher?</translation>
    </message>
    <message>
        <source>A fixed order gets read, but against a die only luck counts. When in doubt, be truly random!</source>
        <translation>Eine feste Reihenfolge wird durchschaut, gegen einen Würfel zählt nur Glück. Im Zweifel: echter Zufall!</translation>
    </message>
    <message>
        <source>Oops, the order gave you away! Now try the die.</source>
        <translation>Hoppla, die Reihenfolge hat dich verraten! Jetzt probier den Würfel.</translation>
    </message>
    <message>
        <source>Yes, nobody can read a die, so that score is pure luck. Now try going in order.</source>
        <translation>Ja, einen Würfel durchschaut niemand, das Ergebnis ist reines Glück. Jetzt spiel mal der Reihe nach.</translation>
    </message>
    <message>
        <source>The unbeatable throw</source>
        <translation>Unschlagbar spielen</translation>
    </message>
    <message>
        <source>Lost {count}</source>
        <translation>{count} verloren</translation>
    </message>
    <message>
        <source>Won {count}</source>
        <translation>{count} gewonnen</translation>
    </message>
    <message>
        <source>{way}: won {won}, lost {lost}</source>
        <translation>{way}: {won} gewonnen, {lost} verloren</translation>
    </message>
    <message>
        <source>Your mix</source>
        <translation>Dein Mix</translation>
    </message>
    <message>
        <source>The best reply</source>
        <translation>Die beste Antwort</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Penny’s pattern</source>
        <translation>Pennys Muster</translation>
    </message>
    <message>
        <source>Flipped: it wins {wins} in 100. Its wait:</source>
        <translation>Umgedreht: gewinnt {wins} von 100. Wartezeit:</translation>
    </message>
    <message>
        <source>Not flipped: it wins {wins} in 100. Its wait:</source>
        <translation>Nicht umgedreht: gewinnt {wins} von 100. Wartezeit:</translation>
    </message>
    <message>
        <source>My second coin is always your last. Start with it too, and your reply overlaps itself and is slow: that’s why the trick flips it!</source>
        <translation>Meine zweite Münze ist immer deine letzte. Beginnst du auch mit ihr, überlappt sich dein Muster und ist langsam: Darum dreht der Trick sie um!</translation>
    </message>
    <message>
        <source>{reply} doesn’t end the way my {rival} begins: its last two coins must be my first two.</source>
        <translation>{reply} endet nicht so, wie mein {rival} beginnt: Seine letzten zwei Münzen müssen meine ersten zwei sein.</translation>
    </message>
    <message>
        <source>{reply} does end the way my {rival} begins. But it overlaps itself, so it is slow.</source>
        <translation>{reply} endet zwar so, wie mein {rival} beginnt. Aber es überlappt sich selbst und ist daher langsam.</translation>
    </message>
    <message>
        <source>Against {pattern}:</source>
        <translation>Gegen {pattern}:</translation>
    </message>
    <message>
        <source>Now race me. Build a reply to each of mine that ends the way mine begins, and is as quick as can be.</source>
        <translation>Jetzt gegen mich. Bau zu jedem meiner Muster eine Antwort, die so endet, wie meines beginnt, und möglichst schnell ist.</translation>
    </message>
    <message>
        <source>Three best replies, and each starts with my second coin flipped. That’s the Hustler’s trick!</source>
        <translation>Dreimal die beste Antwort, und jede beginnt mit meiner zweiten Münze, umgedreht. Das ist der Trick vom Schlitzohr!</translation>
    </message>
    <message>
        <source>Why flip it?</source>
        <translation>Warum umdrehen?</translation>
    </message>
    <message>
        <source>+{lead}</source>
        <translation>+{lead}</translation>
    </message>
    <message>
        <source>points ahead of you, on average, after 100 rounds</source>
        <translation>Punkte vor dir, im Schnitt nach 100 Runden</translation>
    </message>
    <message>
        <source>Rock {rock}, paper {paper}, scissors {scissors}: the best reply gets {lead} ahead in 100 rounds</source>
        <translation>Stein {rock}, Papier {paper}, Schere {scissors}: Die beste Antwort liegt nach 100 Runden {lead} vorn</translation>
    </message>
    <message>
        <source>Its throw is sealed. What’s yours?</source>
        <translation>Sein Zug ist versiegelt. Und deiner?</translation>
    </message>
    <message>
        <source>Rock beats scissors beats paper beats rock.</source>
        <translation>Stein schlägt Schere schlägt Papier schlägt Stein.</translation>
    </message>
    <message>
        <source>The same throw.</source>
        <translation>Derselbe Zug.</translation>
    </message>
    <message>
        <source>A tie: nobody scores.</source>
        <translation>Unentschieden: kein Punkt.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Stein zerschlägt Schere.</translation>
    </message>
    <message>
        <source>Paper wraps rock.</source>
        <translation>Papier wickelt Stein ein.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Schere schneidet Papier.</translation>
    </message>
    <message>
        <source>{name} scores.</source>
        <translation>Punkt für {name}.</translation>
    </message>
    <message>
        <source>You score.</source>
        <translation>Punkt für dich.</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Its throw</source>
        <translation>Sein Zug</translation>
    </message>
    <message>
        <source>Throw together, or take turns.</source>
        <translation>Spielt gleichzeitig oder nacheinander.</translation>
    </message>
    <message>
        <source>Use your own keys, or click one after the other.</source>
        <translation>Nehmt eure eigenen Tasten oder klickt nacheinander.</translation>
    </message>
    <message>
        <source>Hand over the mouse, or {name} can use their keys.</source>
        <translation>Gib die Maus weiter, oder {name} nimmt die eigenen Tasten.</translation>
    </message>
    <message>
        <source>{name} has chosen.</source>
        <translation>{name} hat gewählt.</translation>
    </message>
    <message>
        <source>{name}, your throw.</source>
        <translation>{name}, du bist dran.</translation>
    </message>
    <message>
        <source>Click, or use your keys.</source>
        <translation>Klicke oder nimm deine Tasten.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Keys: {R}, {P} and {S}. With a friend, one of you has 1, 2 and 3, and the other 7, 8 and 9. A tie scores for nobody.</source>
        <translation>Tasten: {R} für Stein, {P} für Papier, {S} für Schere. Zu zweit hat einer 1, 2 und 3, der andere 7, 8 und 9. Bei Unentschieden punktet niemand.</translation>
    </message>
    <message>
        <source>Rock-paper-scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
    <message>
        <source>This player threw rock, rock, scissors, rock: what do you throw?</source>
        <translation>Hier kam Stein, Stein, Schere, Stein: Was spielst du dagegen?</translation>
    </message>
    <message>
        <source>Which throw beats the one that came up most?</source>
        <translation>Welcher Zug schlägt den, der am häufigsten kam?</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for rock</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for paper</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for scissors</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Made-up class</source>
        <translation>Simulierte Klasse</translation>
    </message>
    <message>
        <source>Which lesson is your class doing?</source>
        <translation>Welche Stunde macht deine Klasse?</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>Deine Zeile</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>This line holds your answers. Send all of it to your teacher, or save it.</source>
        <translation>In dieser Zeile stecken deine Antworten. Schicke sie ganz an deine Lehrkraft oder speichere sie.</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Zeile kopieren</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nächste Person</translation>
    </message>
    <message>
        <source>Copied. Now paste it where your teacher says.</source>
        <translation>Kopiert. Füge sie dort ein, wo deine Lehrkraft es sagt.</translation>
    </message>
    <message>
        <source>What is your name? Give your first name and surname.</source>
        <translation>Wie heißt du? Schreib Vor- und Nachnamen.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Your line is only copied. Leave once you have pasted it where your teacher says.</source>
        <translation>Deine Zeile ist nur kopiert. Geh erst, wenn du sie dort eingefügt hast, wo deine Lehrkraft es sagt.</translation>
    </message>
    <message>
        <source>Your answers are not kept here. Hand them in first.</source>
        <translation>Deine Antworten bleiben hier nicht gespeichert. Gib sie zuerst ab.</translation>
    </message>
    <message>
        <source>Leave this page?</source>
        <translation>Diese Seite verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Step {step} of {count}</source>
        <translation>Schritt {step} von {count}</translation>
    </message>
    <message>
        <source>The numbers that you typed have not been added yet.</source>
        <translation>Die Zahlen, die du getippt hast, sind noch nicht eingetragen.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a step</comment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>This class is made up. Go back to your own class to add hand-ins.</source>
        <translation>Diese Klasse ist erfunden. Geh zu deiner eigenen zurück, um Abgaben hinzuzufügen.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Nächste Station</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Weiter geht’s</translation>
    </message>
    <message>
        <source>‹ Path</source>
        <translation>‹ Pfad</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for New puzzle</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>‹ Undo</source>
        <translation>‹ Zurücknehmen</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>Level {level} · {place}/{count}</source>
        <translation>Stufe {level} · {place}/{count}</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>‹ Step back</source>
        <translation>‹ Schritt zurück</translation>
    </message>
    <message>
        <source>What you have done in this go will be cleared.</source>
        <translation>Was du in diesem Durchgang getan hast, wird gelöscht.</translation>
    </message>
    <message>
        <source>Start again from the beginning?</source>
        <translation>Von vorn anfangen?</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>Zum Spiel</translation>
    </message>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Kapitel geschafft!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>You have won every trophy, and {stars} of {most} stars. Chance has few tricks left to play on you.</source>
        <translation>Du hast alle Pokale und {stars} von {most} Sternen. Der Zufall kann dir kaum noch Streiche spielen.</translation>
    </message>
    <message>
        <source>They give away</source>
        <translation>Sie verraten</translation>
    </message>
    <message>
        <source>You answer</source>
        <translation>Du antwortest</translation>
    </message>
    <message>
        <source>Three games, one secret: whoever gives something away can be beaten. To be safe yourself, pick second in Penney’s game, and in the others let a coin or a die pick.</source>
        <translation>Drei Spiele, ein Geheimnis: Wer etwas verrät, ist zu schlagen. Wähle du also in Penneys Spiel zuletzt, und lass sonst Münze oder Würfel wählen.</translation>
    </message>
    <message>
        <source>{reply} will not do.</source>
        <translation>Mit {reply} klappt es nicht.</translation>
    </message>
    <message>
        <source>Just so.</source>
        <translation>Genau so.</translation>
    </message>
    <message>
        <source>I am the Oracle, and I ask you to read others, once in each game.</source>
        <translation>Ich bin das Orakel, und nun sollst du andere lesen, einmal in jedem Spiel.</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Zurück zum Pfad</translation>
    </message>
    <message>
        <source>Face the Oracle</source>
        <translation>Gegen das Orakel</translation>
    </message>
    <message>
        <source>The Path</source>
        <translation>Der Pfad</translation>
    </message>
    <message>
        <source>{first} {wins} – {losses} {second}</source>
        <translation>{first} {wins} : {losses} {second}</translation>
    </message>
    <message>
        <source>‹ Newer</source>
        <translation>‹ Neuere</translation>
    </message>
    <message>
        <source>Older ›</source>
        <translation>Ältere ›</translation>
    </message>
    <message>
        <source>{game} against {name}</source>
        <translation>{game} gegen {name}</translation>
    </message>
    <message>
        <source>Unfinished at {wins}–{losses}</source>
        <translation>Offen beim Stand von {wins}:{losses}</translation>
    </message>
    <message>
        <source>{verdict} ({wins}–{losses})</source>
        <translation>{verdict} ({wins}:{losses})</translation>
    </message>
    <message>
        <source>{match}, {time}</source>
        <translation>{match}, {time}</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>There is no replay of this match.</source>
        <translation>Von diesem Match gibt es keine Wiederholung.</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Spieler: {name}</translation>
    </message>
    <message>
        <source>How easy are you to guess?</source>
        <translation>Wie leicht bist du zu durchschauen?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>You were hard to read: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Du warst schwer zu durchschauen: {share} deiner Züge wurden erraten, der Zufall schafft {chance}</translation>
    </message>
    <message>
        <source>It could be luck: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Das kann Glück sein: {share} deiner Züge wurden erraten, der Zufall schafft {chance}</translation>
    </message>
    <message>
        <source>Play {fewest} moves or more against an opponent that tries to read you, and your line starts here.</source>
        <translation>Spiel {fewest} Züge oder mehr gegen einen Gegner, der dich durchschauen will, dann beginnt hier deine Linie.</translation>
    </message>
    <message>
        <source>Opponents that try to read you guessed {guessed} of your latest {counted} moves, and won those rounds. Each dot is a match, or part of a long one.</source>
        <translation>Gegner, die dich durchschauen wollen, errieten {guessed} deiner letzten {counted} Züge und gewannen diese Runden. Jeder Punkt ist ein Match oder ein Teil eines langen.</translation>
    </message>
    <message>
        <source>Pure chance {share}</source>
        <translation>Reiner Zufall {share}</translation>
    </message>
    <message>
        <source>{game}: how often your moves were guessed</source>
        <translation>{game}: wie oft deine Züge erraten wurden</translation>
    </message>
    <message>
        <source>You, oldest first: {shares}</source>
        <translation>Du, älteste Werte zuerst: {shares}</translation>
    </message>
    <message>
        <source>You lately {share}</source>
        <translation>Du zuletzt {share}</translation>
    </message>
    <message>
        <source>You can be read: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Du bist durchschaubar: {share} deiner Züge wurden erraten, der Zufall schafft {chance}</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>A match that is being played in another window was kept.</source>
        <translation>Ein Match, das gerade in einem anderen Fenster läuft, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Nothing was deleted: that player is playing in another window.</source>
        <translation>Nichts gelöscht: Dieser Spieler spielt gerade in einem anderen Fenster.</translation>
    </message>
    <message>
        <source>Nothing was deleted: another program has the history locked. Try again.</source>
        <translation>Nichts gelöscht: Ein anderes Programm sperrt den Verlauf. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>Nothing was deleted: the history cannot be changed just now.</source>
        <translation>Nichts gelöscht: Der Verlauf lässt sich gerade nicht ändern.</translation>
    </message>
    <message>
        <source>The Oracle has forgotten you.</source>
        <translation>Das Orakel hat dich vergessen.</translation>
    </message>
    <message>
        <source>It leaves your records, and its opponent forgets it. This cannot be undone.</source>
        <translation>Es verschwindet aus deiner Bilanz, und der Gegner vergisst es. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Dieses Match löschen?</translation>
    </message>
    <message>
        <source>Your record goes too, and so do your matches with friends. The Oracle forgets you. Your stars stay. This cannot be undone.</source>
        <translation>Auch deine Bilanz und deine Matches mit Freunden verschwinden. Das Orakel vergisst dich. Deine Sterne bleiben. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Everything of this player’s goes: stars, progress, what the Oracle knows, and every match, even those with friends. This cannot be undone.</source>
        <translation>Alles von diesem Spieler verschwindet: Sterne, Fortschritt, das Wissen des Orakels und alle Matches, auch die mit Freunden. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>It will meet you as a stranger, in every game. Your matches and stars stay.</source>
        <translation>Du bist ihm dann in jedem Spiel wieder fremd. Deine Matches und Sterne bleiben.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete all your matches?</source>
        <translation>Alle deine Matches löschen?</translation>
    </message>
    <message>
        <source>Delete the player “{name}”?</source>
        <translation>Spieler „{name}“ löschen?</translation>
    </message>
    <message>
        <source>Make the Oracle forget you?</source>
        <translation>Soll das Orakel dich vergessen?</translation>
    </message>
    <message>
        <source>{name} is not a saved class, or it is damaged.</source>
        <translation>{name} ist keine gespeicherte Klasse oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The two differ. Answers here: {here}. Answers in the file: {there}. Replacing cannot be undone.</source>
        <translation>Die beiden unterscheiden sich. Antworten hier: {here}. Antworten in der Datei: {there}. Das Ersetzen lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>“{name}” is on this computer already</source>
        <translation>„{name}“ ist schon auf diesem Computer</translation>
    </message>
    <message>
        <source>Replace it with the file</source>
        <translation>Durch die Datei ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>Vergiss mich</translation>
    </message>
    <message>
        <source>Beaten, best {wins}–{losses}</source>
        <translation>Besiegt, Rekord {wins}:{losses}</translation>
    </message>
    <message>
        <source>Points {wins}–{losses}</source>
        <translation>Punkte {wins}:{losses}</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Coin Games history</source>
        <translation>Coin Games Spielverlauf</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>wins and losses</comment>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>How readable</source>
        <translation>Durchschaubar?</translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation>Alte Matches</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Der Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Two players at one computer.</source>
        <translation>Zwei Spieler an einem Computer.</translation>
    </message>
    <message>
        <source>{count} million</source>
        <translation>{count} Mio.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>No match finished yet</source>
        <translation>Kein Match beendet</translation>
    </message>
    <message>
        <source>Won {won}, lost {lost}</source>
        <translation>{won} gewonnen, {lost} verloren</translation>
    </message>
    <message>
        <source>Carry on from {wins}–{losses}</source>
        <translation>Weiter bei {wins}:{losses}</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>Wer spielt mit dir?</translation>
    </message>
    <message>
        <source>The player without a name</source>
        <translation>Der Spieler ohne Namen</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Dieses Match beenden?</translation>
    </message>
    <message>
        <source>An endless match is neither won nor lost in your record.</source>
        <translation>Ein endloses Match zählt in deiner Bilanz weder als Sieg noch als Niederlage.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Match beenden</translation>
    </message>
    <message>
        <source>{name} ends it</source>
        <translation>{name} beendet es</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Dieses Match aufgeben?</translation>
    </message>
    <message>
        <source>It counts as a loss for whoever gives up.</source>
        <translation>Wer aufgibt, hat verloren.</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <translation>{name} gibt auf</translation>
    </message>
    <message>
        <source>It counts as a loss. If you choose another opponent instead, this match waits for you.</source>
        <translation>Das zählt als Niederlage. Wählst du stattdessen einen anderen Gegner, wartet dieses Match auf dich.</translation>
    </message>
    <message>
        <source>The game that has begun counts as lost.</source>
        <translation>Das angefangene Spiel zählt als verloren.</translation>
    </message>
    <message>
        <source>Its throws, sorted by</source>
        <translation>Ihre Züge, sortiert</translation>
    </message>
    <message>
        <source>Call the rule</source>
        <translation>Regel nennen</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for Call the rule</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Here is my rule. Shall we see how it could be proved?</source>
        <translation>Hier ist meine Regel. Willst du sehen, wie man sie beweist?</translation>
    </message>
    <message>
        <source>All seven of this week’s rules! I need a holiday.</source>
        <translation>Alle sieben Regeln dieser Woche! Ich brauche Urlaub.</translation>
    </message>
    <message>
        <source>Under par! I hardly had time to tick.</source>
        <translation>Unter Par! Ich kam kaum zum Ticken.</translation>
    </message>
    <message>
        <source>All right! You can read me like a clock.</source>
        <translation>Schon gut! Du liest mich wie eine Uhr.</translation>
    </message>
    <message>
        <source>Ow, my springs!</source>
        <translation>Au, meine Federn!</translation>
    </message>
    <message>
        <source>My secret! My poor cogs!</source>
        <translation>Mein Geheimnis! Meine armen Zahnräder!</translation>
    </message>
    <message>
        <source>I’ll have a new rule by morning. Just you wait.</source>
        <translation>Bis morgen habe ich eine neue Regel. Warte nur.</translation>
    </message>
    <message>
        <source>Find my cycle first. If no piece fits one of the tables, that cycle is wrong.</source>
        <translation>Finde erst meinen Takt. Passt zu einer Tabelle kein Baustein, ist es der falsche.</translation>
    </message>
    <message>
        <source>“You before” is your throw two rounds back. Find the sorting where every table fits.</source>
        <translation>„Du davor“ ist dein vorletzter Zug. Finde die Sortierung, bei der jede Tabelle aufgeht.</translation>
    </message>
    <message>
        <source>Think that a row is a lie? Click its number. After a lie, my next four throws are true.</source>
        <translation>Eine Zeile ist gelogen? Klick auf ihre Nummer. Nach einer Lüge sind vier Züge ehrlich.</translation>
    </message>
    <message>
        <source>I look back, and I have an exception too. Suspect a row? Click its number.</source>
        <translation>Ich blicke zurück und habe eine Ausnahme. Eine Zeile ist verdächtig? Klick auf ihre Nummer.</translation>
    </message>
    <message>
        <source>Pencil in every piece that fits. Where two do, throw to test them.</source>
        <translation>Trag jeden Baustein ein, der passt. Wo zwei passen, teste sie mit deinen Zügen.</translation>
    </message>
    <message>
        <source>Your marks make one rule. Does it fit, and does no other?</source>
        <translation>Deine Notizen ergeben eine Regel. Passt sie, und keine andere?</translation>
    </message>
    <message>
        <source>A test! Your rule and its rival disagree about my next throw.</source>
        <translation>Ein Test! Deine Regel und ihre Rivalin sind uneins über meinen nächsten Zug.</translation>
    </message>
    <message>
        <source>Your pencil said {expected}. Is it wrong, or was I lying?</source>
        <translation>Dein Bleistift sagte {expected}. Irrt er, oder habe ich gelogen?</translation>
    </message>
    <message>
        <source>The next round is a test. Throw {throw} in it: that heads for the test after, if you need one.</source>
        <translation>Die nächste Runde ist ein Test. Spiel dabei {throw}: Das steuert den Test danach an, falls du ihn brauchst.</translation>
    </message>
    <message>
        <source>There’s no arguing with that.</source>
        <translation>Dagegen kann ich nichts sagen.</translation>
    </message>
    <message>
        <source>Try both ways of sorting. Rules may still fit under either, so mark both.</source>
        <translation>Probier beide Sortierungen. Zu beiden können noch Regeln passen, also markiere beide.</translation>
    </message>
    <message>
        <source>One pair of throws breaks my rule, maybe one that you haven’t seen yet. Suspect a row? Click its number.</source>
        <translation>Ein Zugpaar bricht meine Regel, vielleicht eins, das noch nicht vorkam. Zeile verdächtig? Klick auf ihre Nummer.</translation>
    </message>
    <message>
        <source>Your marks make only {count} different rules, as some always throw alike.</source>
        <translation>Deine Notizen ergeben nur {count} verschiedene Regeln, denn manche spielen immer gleich.</translation>
    </message>
    <message>
        <source>Your marks make {count} different rules. Where do they disagree?</source>
        <translation>Deine Notizen ergeben {count} verschiedene Regeln. Wo sind sie uneins?</translation>
    </message>
    <message>
        <source>That round knocks out the rule that you called!</source>
        <translation>Diese Runde schließt die Regel aus, die du genannt hast!</translation>
    </message>
    <message>
        <source>That round knocks out the rival!</source>
        <translation>Diese Runde schließt die Rivalin aus!</translation>
    </message>
    <message>
        <source>I threw {throw}. What does that tell you?</source>
        <translation>Ich habe {throw} gespielt. Was sagt dir das?</translation>
    </message>
    <message>
        <source>That pair of throws is new. Could it be my exception? Throw to see.</source>
        <translation>Dieses Zugpaar ist neu. Ist es meine Ausnahme? Spiel, dann siehst du es.</translation>
    </message>
    <message>
        <source>A test! Will I throw {choices}? Throw to see, and think what that throw sets up.</source>
        <translation>Ein Test! Spiele ich {choices}? Spiel, und überleg, was dein Zug vorbereitet.</translation>
    </message>
    <message>
        <source>A test! Will I throw {choices}? Throw to see.</source>
        <translation>Ein Test! Spiele ich {choices}? Spiel, dann siehst du es.</translation>
    </message>
    <message>
        <source>That’s par. One more throw costs a star.</source>
        <translation>Das ist Par. Noch ein Zug kostet einen Stern.</translation>
    </message>
    <message>
        <source>It fits, but so does this rival. Make a test that tells them apart.</source>
        <translation>Sie passt, aber diese Rivalin auch. Bau einen Test, der beide trennt.</translation>
    </message>
    <message>
        <source>No! In round {round} your rule gives {expected}, but I threw {thrown}.</source>
        <translation>Nein! In Runde {round} ergibt deine Regel {expected}, aber ich habe {thrown} gespielt.</translation>
    </message>
    <message>
        <source>No! Your rule misses rounds {first} and {second}, and my lies are never so close.</source>
        <translation>Nein! Deine Regel verfehlt Runde {first} und {second}, und so dicht lüge ich nie.</translation>
    </message>
    <message>
        <source>{count} pieces fit “{case}”, if the rows that each misses are lies.</source>
        <translation>Zu „{case}“ passen {count} Bausteine, wenn die verfehlten Zeilen Lügen sind.</translation>
    </message>
    <message>
        <source>{count} pieces still fit “{case}”. I have pencilled them in.</source>
        <translation>Zu „{case}“ passen noch {count} Bausteine. Ich habe sie eingetragen.</translation>
    </message>
    <message>
        <source>Only one piece fits “{case}”. I have pencilled it in.</source>
        <translation>Zu „{case}“ passt nur ein Baustein. Ich habe ihn eingetragen.</translation>
    </message>
    <message>
        <source>The rounds settle my exception. I have pencilled it in.</source>
        <translation>Die Runden klären meine Ausnahme. Ich habe sie eingetragen.</translation>
    </message>
    <message>
        <source>Only one rule is left, and it’s in your notebook. Call it!</source>
        <translation>Nur eine Regel ist übrig, und sie steht in deinem Notizbuch. Nenn sie!</translation>
    </message>
    <message>
        <source>Throw {throws}. The round after that is a test.</source>
        <translation>Spiel {throws}. Die Runde danach ist ein Test.</translation>
    </message>
    <message>
        <source>The next round is a test. Throw anything, and watch what I do.</source>
        <translation>Die nächste Runde ist ein Test. Spiel irgendwas und sieh, was ich tue.</translation>
    </message>
    <message>
        <source>I have only one exception. Unmark the rows that you no longer suspect.</source>
        <translation>Ich habe nur eine Ausnahme. Wähl die Zeilen ab, die nicht mehr verdächtig sind.</translation>
    </message>
    <message>
        <source>My rule has an exception. Fill in the bottom line first.</source>
        <translation>Meine Regel hat eine Ausnahme. Füll erst die unterste Zeile aus.</translation>
    </message>
    <message>
        <source>A rule needs just one piece for “{case}”.</source>
        <translation>Eine Regel braucht genau einen Baustein für „{case}“.</translation>
    </message>
    <message>
        <source>I’m Tock. What do I throw “{case}”? Read the table, then click that piece below me.</source>
        <translation>Ich bin Tock. Was spiele ich „{case}“? Lies die Tabelle und klick unter mir auf den Baustein.</translation>
    </message>
    <message>
        <source>You have crossed out a piece that fits “{case}”. Click it to bring it back.</source>
        <translation>Du hast einen Baustein gestrichen, der zu „{case}“ passt. Klick ihn an, um ihn zurückzuholen.</translation>
    </message>
    <message>
        <source>There’s your answer! One of your pieces missed the new row. Click it to cross it out.</source>
        <translation>Da ist die Antwort! Ein Baustein passt nicht zur neuen Zeile. Klick ihn an, um ihn zu streichen.</translation>
    </message>
    <message>
        <source>One of your pieces misses a row of “{case}”. Click it again to cross it out.</source>
        <translation>Ein Baustein passt nicht zu jeder Zeile von „{case}“. Klick noch einmal, um ihn zu streichen.</translation>
    </message>
    <message>
        <source>More than one piece fits “{case}”. Pencil in all that do.</source>
        <translation>Zu „{case}“ passt mehr als ein Baustein. Trag alle ein, die passen.</translation>
    </message>
    <message>
        <source>Now “{case}”. Which piece fits every row?</source>
        <translation>Jetzt „{case}“. Welcher Baustein passt zu jeder Zeile?</translation>
    </message>
    <message>
        <source>Only one rule is left. That’s a proof, so call it!</source>
        <translation>Nur eine Regel ist übrig. Das ist ein Beweis, also nenn sie!</translation>
    </message>
    <message>
        <source>A test! Your pieces disagree on what I do now. Throw anything, and see.</source>
        <translation>Ein Test! Deine Bausteine sind uneins, was ich jetzt tue. Spiel irgendwas und sieh nach.</translation>
    </message>
    <message>
        <source>To test them, make me win again. Your marks say that I throw {throw} next, so lose to it!</source>
        <translation>Zum Testen lass mich noch einmal gewinnen. Laut deinen Notizen spiele ich {throw}: Verlier dagegen!</translation>
    </message>
    <message>
        <source>To test them, I must win with another throw. Try {throws}.</source>
        <translation>Zum Testen muss ich mit einem anderen Zug gewinnen. Versuch {throws}.</translation>
    </message>
    <message>
        <source>Click to pencil in, and again to cross out</source>
        <translation>Ein Klick trägt ein, noch einer streicht</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hint</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Hint ({key}), for a star</source>
        <translation>Tipp ({key}): −1 Stern</translation>
    </message>
    <message>
        <source>Undo a mark</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>‹ Before</source>
        <translation>‹ Davor</translation>
    </message>
    <message>
        <source>You will see its rule, and this machine earns no star. A hint would keep you in the game.</source>
        <translation>Du siehst dann ihre Regel, und es gibt keinen Stern. Mit einem Tipp bliebst du im Spiel.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Give up on this machine?</source>
        <translation>Bei dieser Maschine aufgeben?</translation>
    </message>
    <message>
        <source>Copied. It gives nothing away.</source>
        <translation>Kopiert. Das verrät nichts.</translation>
    </message>
    <message>
        <source>The gold numbers count the rules that were left after each round.</source>
        <translation>Die goldenen Zahlen zählen die Regeln, die nach jeder Runde übrig waren.</translation>
    </message>
    <message>
        <source>See the reasoning</source>
        <translation>Zur Analyse</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Danach ›</translation>
    </message>
    <message>
        <source>See the notebook</source>
        <translation>Zum Notizbuch</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Match beenden</translation>
    </message>
    <message>
        <source>Learn the trick</source>
        <translation>Lern den Trick</translation>
    </message>
    <message>
        <source>There is a 5-minute lesson: {title}.</source>
        <translation>Dazu gibt es eine 5-Minuten-Lektion: {title}.</translation>
    </message>
    <message>
        <source>A 5-minute lesson</source>
        <translation>5-Minuten-Lektion</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>That name has {length} characters, and the most is {most}.</source>
        <translation>Der Name hat {length} Zeichen, erlaubt sind {most}.</translation>
    </message>
    <message>
        <source>Somebody here already has that name.</source>
        <translation>So heißt hier schon jemand.</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Up to {most} characters. It stays on this computer.</source>
        <translation>Bis zu {most} Zeichen. Der Name bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>And what is the first player’s name?</source>
        <translation>Und wie heißt der erste Spieler?</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>Gegen wen spielst du?</translation>
    </message>
    <message>
        <source>Add a friend’s name…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Today’s is waiting</source>
        <translation>Die heutige wartet</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The match that is under way keeps its goal and rules. The next one has the new ones.</source>
        <translation>Das laufende Match behält sein Ziel und seine Regeln. Das nächste hat die neuen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>{name} gave up</source>
        <translation>{name} hat aufgegeben</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>You led, {high}–{low}</source>
        <translation>Du lagst {high}:{low} vorn</translation>
    </message>
    <message>
        <source>{name} led, {high}–{low}</source>
        <translation>{name} lag {high}:{low} vorn</translation>
    </message>
    <message>
        <source>You win, {high}–{low}</source>
        <translation>Du gewinnst {high}:{low}</translation>
    </message>
    <message>
        <source>{name} wins, {high}–{low}</source>
        <translation>{name} gewinnt {high}:{low}</translation>
    </message>
    <message>
        <source>I have been watching you, and I have found something.</source>
        <translation>Ich habe dich beobachtet, und ich habe etwas gefunden.</translation>
    </message>
    <message>
        <source>Your tell… I can no longer see it.</source>
        <translation>Deine Marotte … ich sehe sie nicht mehr.</translation>
    </message>
    <message>
        <source>See the replay ›</source>
        <translation>Wiederholung ansehen ›</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Another opponent</source>
        <translation>Anderer Gegner</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Weiter: {name}</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>Schritt zurück (←)</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>Schritt vor (→)</translation>
    </message>
    <message>
        <source>A match, move by move</source>
        <translation>Ein Match, Zug für Zug</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>So geht’s: {game}</translation>
    </message>
    <message>
        <source>{kind} files (*.{ending})</source>
        <translation>{kind}-Dateien (*.{ending})</translation>
    </message>
    <message>
        <source>There is already a file called “{name}” in this folder.</source>
        <translation>In diesem Ordner gibt es schon eine Datei namens „{name}“.</translation>
    </message>
    <message>
        <source>Replace that file?</source>
        <translation>Diese Datei ersetzen?</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} gespeichert.</translation>
    </message>
    <message>
        <source>Could not save {path}: {cause}.</source>
        <translation>{path} ließ sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>Could not save {path}: not all of it could be read. Nothing was written.</source>
        <translation>{path} ließ sich nicht speichern: Nicht alles war lesbar. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Not saved: a cell of a workbook holds only 32,767 letters. Save it as CSV instead.</source>
        <translation>Nicht gespeichert: In eine Zelle einer Arbeitsmappe passen nur 32.767 Zeichen. Speichere stattdessen als CSV.</translation>
    </message>
    <message>
        <source>Cancelled; nothing was saved.</source>
        <translation>Abgebrochen, nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Excel speichern</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saving: {n} rows so far.</source>
        <translation>
            <numerusform>Speichern: bisher {n} Zeile.</numerusform>
            <numerusform>Speichern: bisher {n} Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>A single game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>First to {goal}</source>
        <translation>Bis {goal}</translation>
    </message>
    <message>
        <source>Change the goal</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>Next point wins</source>
        <translation>Nächster Punkt gewinnt</translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>Matchball</translation>
    </message>
    <message>
        <source>under {share}%</source>
        <translation>unter {share}&#xa0;%</translation>
    </message>
    <message>
        <source>over {share}%</source>
        <translation>über {share}&#xa0;%</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the letter for heads</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the letter for tails</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>{first}: {wins}, {second}: {losses}.</source>
        <translation>{first}: {wins}, {second}: {losses}.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>{case} Then it threw {throw}.</source>
        <translation>{case} Dann spielte sie {throw}.</translation>
    </message>
    <message>
        <source>{case} Next.</source>
        <translation>{case} Kommt als Nächstes.</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>Weitere Zeilen</translation>
    </message>
    <message>
        <source>Round {round}: {row}</source>
        <translation>Runde {round}: {row}</translation>
    </message>
    <message>
        <source>{row} Marked as suspect.</source>
        <translation>{row} Als verdächtig markiert.</translation>
    </message>
    <message>
        <source>The rival rule</source>
        <translation>Die Rivalin</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces left</source>
        <translation>
            <numerusform>{n} Baustein übrig</numerusform>
            <numerusform>{n} Bausteine übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>One of {count}: after your</source>
        <translation>Eine von {count}: Du hattest</translation>
    </message>
    <message>
        <source>Exception: after your</source>
        <translation>Ausnahme: Du hattest</translation>
    </message>
    <message>
        <source>against its</source>
        <translation>sie hatte</translation>
    </message>
    <message>
        <source>it throws</source>
        <translation>dann kommt</translation>
    </message>
    <message>
        <source>it…?</source>
        <translation>sie …?</translation>
    </message>
    <message>
        <source>Today’s machine</source>
        <translation>Maschine des Tages</translation>
    </message>
    <message numerus="yes">
        <source>{n} rules fitted at the start</source>
        <translation>
            <numerusform>Am Anfang passte {n} Regel</numerusform>
            <numerusform>Am Anfang passten {n} Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Weitere Runden</translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>lie</source>
        <translation>Lüge</translation>
    </message>
    <message>
        <source>Build a machine</source>
        <translation>Bau eine Maschine</translation>
    </message>
    <message>
        <source>Kind of machine</source>
        <translation>Art der Maschine</translation>
    </message>
    <message>
        <source>Its rule goes by</source>
        <translation>Ihre Regel fragt</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Your machine is not kept here. Finish it and copy its code first.</source>
        <translation>Deine Maschine bleibt hier nicht gespeichert. Baue sie fertig und kopiere zuerst ihren Code.</translation>
    </message>
    <message>
        <source>{kind} Fill in every gold box.</source>
        <translation>{kind} Füll alle goldenen Felder aus.</translation>
    </message>
    <message>
        <source>Play could not always tell this rule from another in time. Change a piece to make it fair.</source>
        <translation>Im Spiel ließe sich diese Regel nicht immer rechtzeitig von einer anderen unterscheiden. Ändere ein Teil.</translation>
    </message>
    <message>
        <source>That exception would never change a throw. Choose another.</source>
        <translation>Diese Ausnahme würde nie einen Zug ändern. Wähl eine andere.</translation>
    </message>
    <message>
        <source>It would make the same throw for ever, which is no puzzle. Change a piece.</source>
        <translation>Sie würde immer dasselbe spielen, das ist kein Rätsel. Ändere ein Teil.</translation>
    </message>
    <message>
        <source>Its code is {code}.</source>
        <translation>Ihr Code ist {code}.</translation>
    </message>
    <message>
        <source>Copied {code}. Your friend types it under “A friend’s code”.</source>
        <translation>{code} ist kopiert. Man tippt ihn unter „Code von Freunden“ ein.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Tock</translation>
    </message>
    <message>
        <source>Follows a secret rule, and a new one every day. Crack it.</source>
        <translation>Folgt einer geheimen Regel, jeden Tag einer neuen. Knack sie.</translation>
    </message>
    <message>
        <source>Ha! Your pencil said {expected}.</source>
        <translation>Ha! Dein Bleistift sagte {expected}.</translation>
    </message>
    <message>
        <source>Crack the machine</source>
        <translation>Knack die Maschine</translation>
    </message>
    <message>
        <source>Deal one</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Help (F1)</source>
        <translation>Hilfe (F1)</translation>
    </message>
    <message>
        <source>There is no code here. One has {count} letters and digits.</source>
        <translation>Hier steht kein Code. Einer hat {count} Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>There is more than one code here. Keep only the one that you want.</source>
        <translation>Hier steht mehr als ein Code. Lass nur den stehen, den du willst.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Code von Freunden</translation>
    </message>
    <message>
        <source>Build one for a friend</source>
        <translation>Eine für Freunde bauen</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>Noch eine Maschine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No machine has that code. One of its letters or digits must be wrong.</source>
        <translation>Keine Maschine hat diesen Code. Ein Buchstabe oder eine Ziffer muss falsch sein.</translation>
    </message>
    <message>
        <source>Cracked!</source>
        <translation>Geknackt!</translation>
    </message>
    <message>
        <source>Its rule</source>
        <translation>Ihre Regel</translation>
    </message>
    <message>
        <source>That is the game: find the rules that fit, then test them until one is left. Par is how many throws that takes with care. Keep within it for three stars.</source>
        <translation>Das ist das Spiel: Finde die Regeln, die passen, und teste sie, bis eine übrig ist. Par sagt, wie viele Züge das mit Sorgfalt braucht. Bleib darin für drei Sterne.</translation>
    </message>
    <message>
        <source>The hints gave it away, so it earns no star.</source>
        <translation>Die Tipps haben sie verraten, darum gibt es keinen Stern.</translation>
    </message>
    <message numerus="yes">
        <source>{n} calls failed.</source>
        <translation>
            <numerusform>{n} Versuch ging daneben.</numerusform>
            <numerusform>{n} Versuche gingen daneben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took {n} hints.</source>
        <translation>
            <numerusform>Du hast {n} Tipp genommen.</numerusform>
            <numerusform>Du hast {n} Tipps genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>More machines</source>
        <translation>Mehr Maschinen</translation>
    </message>
    <message>
        <source>Crack it</source>
        <translation>Knack sie</translation>
    </message>
    <message>
        <source>Tock is winding up…</source>
        <translation>Tock zieht sich auf…</translation>
    </message>
    <message>
        <source>Try Monday’s</source>
        <translation>Die vom Montag</translation>
    </message>
    <message>
        <source>A real machine</source>
        <translation>Eine echte Maschine</translation>
    </message>
    <message>
        <source>I know how: skip</source>
        <translation>Kenne ich schon</translation>
    </message>
    <message>
        <source>It</source>
        <comment>the machine</comment>
        <translation>Sie</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <translation>
            <numerusform>{n} Tag in Folge</numerusform>
            <numerusform>{n} Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Unter Par</translation>
    </message>
    <message>
        <source>On par</source>
        <translation>Genau Par</translation>
    </message>
    <message>
        <source>1 or 2 over</source>
        <translation>1 oder 2 drüber</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Tomorrow: {kind}</source>
        <translation>Morgen: {kind}</translation>
    </message>
    <message>
        <source>Today: {kind}</source>
        <translation>Heute: {kind}</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Der Monat davor</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Der Monat danach</translation>
    </message>
    <message numerus="yes">
        <source>Best run: {n} days</source>
        <translation>
            <numerusform>Beste Serie: {n} Tag</numerusform>
            <numerusform>Beste Serie: {n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Who won</source>
        <translation>Wer gewann</translation>
    </message>
    <message>
        <source>Your last throw</source>
        <translation>Dein letzter Zug</translation>
    </message>
    <message>
        <source>Its last throw</source>
        <translation>Ihr letzter Zug</translation>
    </message>
    <message>
        <source>Did you repeat?</source>
        <translation>Wiederholt?</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Gerade, ungerade</translation>
    </message>
    <message>
        <source>Every 3 rounds</source>
        <translation>Alle 3 Runden</translation>
    </message>
    <message>
        <source>Every 4 rounds</source>
        <translation>Alle 4 Runden</translation>
    </message>
    <message>
        <source>After you win</source>
        <translation>Nach deinem Sieg</translation>
    </message>
    <message>
        <source>After it wins</source>
        <translation>Nach ihrem Sieg</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Nach einem Remis</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Nach deinem Stein</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Nach deinem Papier</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Nach deiner Schere</translation>
    </message>
    <message>
        <source>After its rock</source>
        <translation>Nach ihrem Stein</translation>
    </message>
    <message>
        <source>After its paper</source>
        <translation>Nach ihrem Papier</translation>
    </message>
    <message>
        <source>After its scissors</source>
        <translation>Nach ihrer Schere</translation>
    </message>
    <message>
        <source>After you repeat</source>
        <translation>Wenn du wiederholst</translation>
    </message>
    <message>
        <source>After you switch</source>
        <translation>Wenn du wechselst</translation>
    </message>
    <message>
        <source>In rounds {a}, {b}, {c}…</source>
        <translation>In Runde {a}, {b}, {c} …</translation>
    </message>
    <message>
        <source>it throws rock</source>
        <translation>sie spielt Stein</translation>
    </message>
    <message>
        <source>it throws paper</source>
        <translation>sie spielt Papier</translation>
    </message>
    <message>
        <source>it throws scissors</source>
        <translation>sie spielt Schere</translation>
    </message>
    <message>
        <source>it copies your last throw</source>
        <translation>sie kopiert deinen letzten Zug</translation>
    </message>
    <message>
        <source>it picks what loses to your last throw</source>
        <translation>sie wählt, was gegen deinen letzten Zug verliert</translation>
    </message>
    <message>
        <source>it repeats its last throw</source>
        <translation>sie wiederholt ihren letzten Zug</translation>
    </message>
    <message>
        <source>it picks what loses to its last throw</source>
        <translation>sie wählt, was gegen ihren letzten Zug verliert</translation>
    </message>
    <message>
        <source>it copies your throw before last</source>
        <translation>sie kopiert deinen vorletzten Zug</translation>
    </message>
    <message>
        <source>it picks what loses to your throw before last</source>
        <translation>sie wählt, was gegen deinen vorletzten Zug verliert</translation>
    </message>
    <message>
        <source>{case}, {action}.</source>
        <translation>{case}: {action}.</translation>
    </message>
    <message>
        <source>But after your {yours} against its {its}, it throws {throw}.</source>
        <translation>Aber nach {yours} (du) gegen {its} (sie) spielt sie {throw}.</translation>
    </message>
    <message>
        <source>it picks what beats your last throw</source>
        <translation>sie wählt, was deinen letzten Zug schlägt</translation>
    </message>
    <message>
        <source>it picks what beats its last throw</source>
        <translation>sie wählt, was ihren letzten Zug schlägt</translation>
    </message>
    <message>
        <source>it picks what beats your throw before last</source>
        <translation>sie wählt, was deinen vorletzten Zug schlägt</translation>
    </message>
    <message>
        <source>the same</source>
        <comment>the same throw</comment>
        <translation>denselben</translation>
    </message>
    <message>
        <source>what beats that</source>
        <translation>was gewinnt</translation>
    </message>
    <message>
        <source>what loses to that</source>
        <translation>was verliert</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} oder {second}</translation>
    </message>
    <message>
        <source>{first}, then {then}</source>
        <translation>{first}, dann {then}</translation>
    </message>
    <message>
        <source>First machine</source>
        <translation>Erste Maschine</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Whose throw?</source>
        <translation>Wessen Zug?</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Uhrwerk</translation>
    </message>
    <message>
        <source>Long memory</source>
        <translation>Gutes Gedächtnis</translation>
    </message>
    <message>
        <source>One exception</source>
        <translation>Eine Ausnahme</translation>
    </message>
    <message>
        <source>The liar</source>
        <translation>Die Lügnerin</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>Meisterstück</translation>
    </message>
    <message>
        <source>It follows a secret rule. Find it.</source>
        <translation>Sie folgt einer geheimen Regel. Finde sie.</translation>
    </message>
    <message>
        <source>Its throw depends on who won the last round.</source>
        <translation>Ihr Zug hängt davon ab, wer die letzte Runde gewonnen hat.</translation>
    </message>
    <message>
        <source>It goes by your last throw, or by its own. Which?</source>
        <translation>Sie richtet sich nach deinem letzten Zug oder nach ihrem. Nach welchem?</translation>
    </message>
    <message>
        <source>Its rule goes round in a cycle of 2, 3 or 4 rounds.</source>
        <translation>Ihre Regel wiederholt sich alle 2, 3 oder 4 Runden.</translation>
    </message>
    <message>
        <source>Its rule can look back two rounds.</source>
        <translation>Ihre Regel kann zwei Runden zurückblicken.</translation>
    </message>
    <message>
        <source>After one pair of throws, it makes an exception to its rule.</source>
        <translation>Nach einem bestimmten Zugpaar macht sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Now and then it breaks its rule, but never twice in five rounds.</source>
        <translation>Ab und zu bricht sie ihre Regel, aber nie zweimal in fünf Runden.</translation>
    </message>
    <message>
        <source>Its rule can look back two rounds, and has one exception.</source>
        <translation>Ihre Regel kann zwei Runden zurückblicken und hat eine Ausnahme.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s letters</comment>
        <translation>dddd, d. MMMM</translation>
    </message>
    <message numerus="yes">
        <source>Gave up after {n} throws.</source>
        <translation>
            <numerusform>Nach {n} Zug aufgegeben.</numerusform>
            <numerusform>Nach {n} Zügen aufgegeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws, with no rounds given.</source>
        <translation>
            <numerusform>In {n} Zug geknackt, ohne vorgegebene Runden.</numerusform>
            <numerusform>In {n} Zügen geknackt, ohne vorgegebene Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws: {under} under par!</source>
        <translation>
            <numerusform>In {n} Zug geknackt: {under} unter Par!</numerusform>
            <numerusform>In {n} Zügen geknackt: {under} unter Par!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws. Par is {par}.</source>
        <translation>
            <numerusform>In {n} Zug geknackt. Par ist {par}.</numerusform>
            <numerusform>In {n} Zügen geknackt. Par ist {par}.</numerusform>
        </translation>
    </message>
    <message>
        <source>knocked out a rule</source>
        <translation>schloss eine Regel aus</translation>
    </message>
    <message>
        <source>set up a test</source>
        <translation>bereitete einen Test vor</translation>
    </message>
    <message>
        <source>did neither</source>
        <translation>keins von beidem</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>ein Tipp</translation>
    </message>
    <message>
        <source>a failed call</source>
        <translation>ein Fehlversuch</translation>
    </message>
    <message>
        <source>Can you crack it? Paste this under “A friend’s code”: {code}</source>
        <translation>Knackst du sie? Füg das unter „Code von Freunden“ ein: {code}</translation>
    </message>
    <message>
        <source>Coin Games: crack the machine</source>
        <translation>Coin Games: Knack die Maschine</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <translation>
            <numerusform>{n} Stern</numerusform>
            <numerusform>{n} Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>Großes Finale</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} von {most}</translation>
    </message>
    <message>
        <source>See the ending again</source>
        <translation>Das Finale noch mal sehen</translation>
    </message>
    <message>
        <source>Get more stars</source>
        <translation>Hol mehr Sterne</translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Probier eine</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars of {most}</source>
        <translation>
            <numerusform>{n} Stern von {most}</numerusform>
            <numerusform>{n} Sterne von {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one comes every day.</source>
        <translation>Jeden Tag kommt eine neue.</translation>
    </message>
    <message>
        <source>“First machine” was only practice.</source>
        <translation>„Erste Maschine“ war nur zum Üben.</translation>
    </message>
    <message numerus="yes">
        <source>{n} with three stars</source>
        <translation>
            <numerusform>{n} mit drei Sternen</numerusform>
            <numerusform>{n} mit drei Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>Trophy won</source>
        <translation>Pokal gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>{n} machines cracked</source>
        <translation>
            <numerusform>{n} Maschine geknackt</numerusform>
            <numerusform>{n} Maschinen geknackt</numerusform>
        </translation>
    </message>
    <message>
        <source>Machines cracked</source>
        <translation>Geknackte Maschinen</translation>
    </message>
    <message>
        <source>Fuse blown!</source>
        <translation>Durchgebrannt!</translation>
    </message>
    <message>
        <source>Expects: {side}</source>
        <translation>Erwartet: {side}</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Lernt noch</translation>
    </message>
    <message>
        <source>After</source>
        <comment>followed by coins</comment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>After {pattern}</source>
        <translation>Nach {pattern}</translation>
    </message>
    <message>
        <source>Bzzt! I trusted that habit, and you made it up!</source>
        <translation>Bzzt! Ich habe der Gewohnheit vertraut, und du hast sie erfunden!</translation>
    </message>
    <message>
        <source>Bzzt, bzzt! You fooled both of my lamps.</source>
        <translation>Bzzt, bzzt! Du hast meine beiden Lampen getäuscht.</translation>
    </message>
    <message>
        <source>One lamp looks back one choice, and the other looks back two. Which will you teach first?</source>
        <translation>Eine Lampe schaut eine Wahl zurück, die andere zwei. Welcher bringst du zuerst etwas bei?</translation>
    </message>
    <message>
        <source>I am Shannon, and this lamp learns what you choose after {side}. The same choice twice lights it, and then a surprise blows its fuse!</source>
        <translation>Ich bin Shannon, und diese Lampe lernt, was du nach {side} wählst. Zweimal dasselbe lässt sie leuchten, und eine Überraschung lässt sie dann durchbrennen!</translation>
    </message>
    <message>
        <source>Two lamps, and the framed one is watching now. Can you teach both at once?</source>
        <translation>Zwei Lampen, und die umrahmte schaut gerade zu. Kannst du beiden zugleich etwas beibringen?</translation>
    </message>
    <message>
        <source>Bzzt! A short memory or a long one, you fooled them both.</source>
        <translation>Bzzt! Ob kurzes oder langes Gedächtnis, du hast beide getäuscht.</translation>
    </message>
    <message>
        <source>Three fuses, and no move to spare. Plan your way from lamp to lamp.</source>
        <translation>Drei Sicherungen und kein Zug zu viel. Plane deinen Weg von Lampe zu Lampe.</translation>
    </message>
    <message>
        <source>Three fuses gone: does not compute!</source>
        <translation>Drei Sicherungen durch: nicht berechenbar!</translation>
    </message>
    <message numerus="yes">
        <source>Out of moves, and I still have {n} fuses! Undo, and find a shorter way.</source>
        <translation>
            <numerusform>Keine Züge mehr, und ich habe noch {n} Sicherung! Nimm Züge zurück und finde einen kürzeren Weg.</numerusform>
            <numerusform>Keine Züge mehr, und ich habe noch {n} Sicherungen! Nimm Züge zurück und finde einen kürzeren Weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp lit: I expect {side}. I have you all worked out!</source>
        <translation>Lampe an: Ich erwarte {side}. Ich habe dich durchschaut!</translation>
    </message>
    <message>
        <source>No lamp is watching after {pattern}, so your next choice teaches nothing.</source>
        <translation>Nach {pattern} schaut keine Lampe zu, also lehrt deine nächste Wahl nichts.</translation>
    </message>
    <message>
        <source>Moves left: {count}</source>
        <translation>Züge übrig: {count}</translation>
    </message>
    <message>
        <source>My finest bench: one lamp looks back three choices. How will you reach it often enough?</source>
        <translation>Mein bester Prüfstand: Eine Lampe schaut drei Schritte zurück. Wie erreichst du sie oft genug?</translation>
    </message>
    <message>
        <source>Bzzt! Fuses to go: {count}.</source>
        <translation>Bzzt! Sicherungen übrig: {count}.</translation>
    </message>
    <message>
        <source>Teach and betray</source>
        <translation>Die falsche Fährte</translation>
    </message>
    <message>
        <source>A machine that learns your habit can be taught a false one.</source>
        <translation>Einer Maschine, die deine Gewohnheit lernt, kannst du eine falsche beibringen.</translation>
    </message>
    <message>
        <source>You are in {room}, and gems lie in {gems}</source>
        <translation>Du bist in {room}, und Edelsteine liegen in {gems}</translation>
    </message>
    <message>
        <source>In my maze a room is your last three choices, and I bar the door that you have used more. Reach the gem: taking a room’s other door lifts its bar!</source>
        <translation>In meinem Labyrinth zeigt ein Raum deine letzten drei Seiten, und ich verriegle die öfter benutzte Tür. Hol den Edelstein: Die andere Tür eines Raums hebt seinen Riegel!</translation>
    </message>
    <message>
        <source>The numbers count how often you took each door. Where they are equal I can’t guess, so both are open.</source>
        <translation>Die Zahlen zeigen, wie oft du jede Tür benutzt hast. Sind sie gleich, kann ich nicht raten, also sind beide offen.</translation>
    </message>
    <message>
        <source>Two gems, and no move to spare. Sometimes the long way round is what lifts a bar.</source>
        <translation>Zwei Edelsteine und kein Zug zu viel. Manchmal hebt erst der Umweg einen Riegel.</translation>
    </message>
    <message>
        <source>Three gems, and every step moves my bars. Think ahead, or walk it and undo.</source>
        <translation>Drei Edelsteine, und jeder Schritt bewegt meine Riegel. Denk voraus, oder geh los und nimm Züge zurück.</translation>
    </message>
    <message>
        <source>Here is the route from the start, with its corridors in blue. Now try a new maze.</source>
        <translation>Hier ist der Weg vom Start aus, mit seinen Gängen in Blau. Versuch jetzt ein neues Labyrinth.</translation>
    </message>
    <message>
        <source>Through, and I never guessed you once. Have you been reading my notes?</source>
        <translation>Durch, und ich habe dich kein einziges Mal erraten. Hast du meine Notizen gelesen?</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>Der Weg</translation>
    </message>
    <message>
        <source>Caught! After {room}, {side} has the bigger number, so I was waiting at that door.</source>
        <translation>Erwischt! Nach {room} hat {side} die größere Zahl, also habe ich an dieser Tür gewartet.</translation>
    </message>
    <message>
        <source>Out of moves! You left the shortest route at move {number}.</source>
        <translation>Keine Züge mehr! Bei Zug {number} hast du den kürzesten Weg verlassen.</translation>
    </message>
    <message>
        <source>Show the route</source>
        <translation>Weg zeigen</translation>
    </message>
    <message>
        <source>The open book</source>
        <translation>Das offene Buch</translation>
    </message>
    <message>
        <source>A mind reader expects what you have done more often. Do the opposite, and it misses.</source>
        <translation>Ein Gedankenleser erwartet, was du öfter getan hast. Tu das Gegenteil, und er tippt daneben.</translation>
    </message>
    <message>
        <source>Flip coin {number}</source>
        <translation>Münze {number} umdrehen</translation>
    </message>
    <message>
        <source>Yours is {pattern}, with the keys {keys}.</source>
        <translation>Deines ist {pattern}, mit den Tasten {keys}.</translation>
    </message>
    <message>
        <source>That is my own pattern, and a dead heat goes to me. Build a different one!</source>
        <translation>Das ist mein eigenes Muster, und bei Gleichstand gewinne ich. Bau ein anderes!</translation>
    </message>
    <message>
        <source>100 races</source>
        <translation>100 Rennen</translation>
    </message>
    <message>
        <source>You win {wins} races in 100</source>
        <translation>Du gewinnst {wins} von 100</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Bilde</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Meide</translation>
    </message>
    <message>
        <source>You decide every toss. Make your pattern before the tosses run out, without making Penny’s or mine.</source>
        <translation>Du bestimmst jeden Wurf. Bilde dein Muster, bevor die Würfe ausgehen, aber weder Pennys noch meines.</translation>
    </message>
    <message>
        <source>Now make two patterns, in either order. One may begin before the other has ended.</source>
        <translation>Bilde jetzt zwei Muster, in beliebiger Reihenfolge. Eines darf beginnen, bevor das andere zu Ende ist.</translation>
    </message>
    <message>
        <source>Three patterns, and no toss to spare. Which of them can share their coins?</source>
        <translation>Drei Muster und kein Wurf zu viel. Welche können sich Münzen teilen?</translation>
    </message>
    <message>
        <source>Five coins each. Look at how our patterns end: which toss must never come just before yours?</source>
        <translation>Je fünf Münzen. Schau, wie unsere Muster enden: Welcher Wurf darf nie direkt vor deinen kommen?</translation>
    </message>
    <message>
        <source>Tosses left: {count}</source>
        <translation>Würfe übrig: {count}</translation>
    </message>
    <message>
        <source>Make {yours}. Dodge {rivals}. The tosses: {tosses}.</source>
        <translation>Bilde {yours}. Meide {rivals}. Die Würfe: {tosses}.</translation>
    </message>
    <message>
        <source>That made {pattern}, so the race is ours. Undo, and find a way round it.</source>
        <translation>Das ergibt {pattern}, also gehört das Rennen uns. Nimm es zurück und finde einen Weg daran vorbei.</translation>
    </message>
    <message>
        <source>Right past us both! Nobody could do that in fewer than {count} tosses.</source>
        <translation>An uns beiden vorbei! Mit weniger als {count} Würfen schafft das niemand.</translation>
    </message>
    <message>
        <source>Both of them, under our very noses.</source>
        <translation>Alle beide, direkt vor unserer Nase.</translation>
    </message>
    <message>
        <source>Three patterns in {count} tosses! You made those coins work twice.</source>
        <translation>Drei Muster in {count} Würfen! Du hast die Münzen doppelt arbeiten lassen.</translation>
    </message>
    <message>
        <source>I had every door watched, and you still slipped through.</source>
        <translation>Ich hatte jede Tür im Blick, und du bist trotzdem durchgeschlüpft.</translation>
    </message>
    <message>
        <source>Out of tosses! The shortest way parts from yours at your toss {number}.</source>
        <translation>Keine Würfe mehr! Der kürzeste Weg weicht bei deinem Wurf {number} von deinem ab.</translation>
    </message>
    <message>
        <source>Be the coin</source>
        <translation>Sei die Münze</translation>
    </message>
    <message>
        <source>Patterns share their coins: the end of one is a head start for the next.</source>
        <translation>Muster teilen sich Münzen: Das Ende des einen ist ein Vorsprung für das nächste.</translation>
    </message>
    <message>
        <source>Three losers, turned into winners! Which pattern is better depends on the coin.</source>
        <translation>Aus drei Verlierern wurden Sieger! Welches Muster besser ist, hängt von der Münze ab.</translation>
    </message>
    <message>
        <source>This coin bends only as far as 70%</source>
        <translation>Diese Münze lässt sich nur bis 70 % biegen</translation>
    </message>
    <message>
        <source>With a fair coin, no pattern beats all three of mine. Build one pattern, and bend one coin, so that it does!</source>
        <translation>Mit einer fairen Münze schlägt kein Muster alle meine drei. Bau ein Muster und bieg eine Münze so, dass es klappt!</translation>
    </message>
    <message>
        <source>One pattern beats all three! No fair coin could have done that for you.</source>
        <translation>Ein Muster schlägt alle drei! Das hätte keine faire Münze für dich geschafft.</translation>
    </message>
    <message>
        <source>{yours} wins only {wins} against my {rival}. Compare its end with the start of each of mine, and try again.</source>
        <translation>{yours} gewinnt nur {wins} gegen mein {rival}. Vergleich sein Ende mit dem Anfang jedes meiner Muster, und versuch es noch mal.</translation>
    </message>
    <message>
        <source>Blows left: {count}</source>
        <translation>Schläge übrig: {count}</translation>
    </message>
    <message>
        <source>{yours} against {rival}, {heads}% heads:</source>
        <translation>{yours} gegen {rival}, {heads} % Wappen:</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Out of blows! Every one must help: bend each coin the right way, and only until you win more than half.</source>
        <translation>Keine Schläge mehr! Jeder muss helfen: Bieg jede Münze in die richtige Richtung, und nur bis du mehr als die Hälfte gewinnst.</translation>
    </message>
    <message>
        <source>With a fair coin, each of your blue patterns wins less than half. Hammer the coins until all three win more than half!</source>
        <translation>Mit einer fairen Münze gewinnt jedes deiner blauen Muster weniger als die Hälfte. Hämmere, bis alle drei mehr als die Hälfte gewinnen!</translation>
    </message>
    <message>
        <source>One blow bends a coin to 90%</source>
        <translation>Ein Schlag biegt eine Münze auf 90 %</translation>
    </message>
    <message>
        <source>No peeking now, and counting heads won’t always tell you. Bend each coin so that your blue pattern wins more than half, and then race!</source>
        <translation>Jetzt ohne Spicken, und Wappen zählen reicht nicht immer. Bieg jede Münze so, dass dein blaues Muster mehr als die Hälfte gewinnt, und starte dann!</translation>
    </message>
    <message>
        <source>{yours} needed a bend towards {side}. Waiting for the rare side is what takes time, so you want to need it less than I do, or later.</source>
        <translation>{yours} brauchte eine Biegung zu {side}. Zeit kostet das Warten auf die seltene Seite, also solltest du sie seltener brauchen als ich, oder später.</translation>
    </message>
    <message>
        <source>Three right calls! Each time, yours had more of the common side than mine, or had it sooner.</source>
        <translation>Dreimal richtig! Jedes Mal hatte deines mehr von der häufigen Seite als meines, oder hatte sie früher.</translation>
    </message>
    <message>
        <source>The bent coin</source>
        <translation>Die krumme Münze</translation>
    </message>
    <message>
        <source>Bend the coin, and a losing pattern can become the winner.</source>
        <translation>Bieg die Münze, und ein Verlierermuster kann zum Sieger werden.</translation>
    </message>
    <message>
        <source>The quickest: {count} tosses</source>
        <translation>Das schnellste: {count} Würfe</translation>
    </message>
    <message>
        <source>The slowest: {count} tosses</source>
        <translation>Das langsamste: {count} Würfe</translation>
    </message>
    <message>
        <source>Exactly {count} tosses</source>
        <translation>Genau {count} Würfe</translation>
    </message>
    <message>
        <source>How many tosses until it comes up, on average?</source>
        <translation>Wie viele Würfe dauert es im Schnitt, bis es kommt?</translation>
    </message>
    <message>
        <source>{pattern} is too slow, at {count} tosses. It starts and ends with {ends}, and that overlap holds it up.</source>
        <translation>{pattern} ist mit {count} Würfen zu langsam. Es beginnt und endet mit {ends}, und diese Überlappung hält es auf.</translation>
    </message>
    <message>
        <source>{pattern} is too quick, at {count} tosses. Make more of its end match its start.</source>
        <translation>{pattern} ist mit {count} Würfen zu schnell. Lass mehr von seinem Ende zu seinem Anfang passen.</translation>
    </message>
    <message>
        <source>Three flags, to the toss! You can tell a pattern’s wait just by looking at its two ends.</source>
        <translation>Drei Fahnen, auf den Wurf genau! Du erkennst die Wartezeit eines Musters schon an seinen beiden Enden.</translation>
    </message>
    <message>
        <source>Here’s why: miss the last coin of {slow}, and you start from nothing. Miss the last of {quick}, and you still have {kept}.</source>
        <translation>Der Grund: Verfehlst du die letzte Münze von {slow}, fängst du bei null an. Verfehlst du die von {quick}, bleibt dir {kept}.</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Zeit messen</translation>
    </message>
    <message>
        <source>Six coins take 64 tosses, and each overlap adds more: 2 for one coin, 4 for two, 8 for three. Hit all three flags!</source>
        <translation>Sechs Münzen brauchen 64 Würfe, und jede Überlappung kommt dazu: 2 für eine Münze, 4 für zwei, 8 für drei. Triff alle drei Fahnen!</translation>
    </message>
    <message>
        <source>I’m Penny, and some patterns keep me waiting! Flip the numbered coins and time them, until each one hits its flag.</source>
        <translation>Ich bin Penny, und manche Muster lassen mich warten! Dreh die nummerierten Münzen um und miss, bis jedes seine Fahne trifft.</translation>
    </message>
    <message>
        <source>The long wait</source>
        <translation>Das lange Warten</translation>
    </message>
    <message>
        <source>A pattern that overlaps itself keeps you waiting longer.</source>
        <translation>Ein Muster, das sich selbst überlappt, lässt länger auf sich warten.</translation>
    </message>
    <message>
        <source>Now you name the price, and I choose whether to sell you the ticket or buy it from you. Better make it fair!</source>
        <translation>Jetzt nennst du den Preis, und ich wähle, ob ich dir das Los verkaufe oder abkaufe. Sei lieber fair!</translation>
    </message>
    <message>
        <source>This ticket pays you a chip for every race you win, out of 100. Is it worth my price?</source>
        <translation>Dieses Los zahlt dir einen Chip für jedes von 100 Rennen, das du gewinnst. Ist es meinen Preis wert?</translation>
    </message>
    <message>
        <source>You pick first again, but look at the coin. Is going first still so bad?</source>
        <translation>Du wählst wieder zuerst, aber schau dir die Münze an. Ist Anfangen immer noch so schlecht?</translation>
    </message>
    <message>
        <source>Two tosses are already on the table. Build your pattern with those in mind, or walk away.</source>
        <translation>Zwei Würfe liegen schon auf dem Tisch. Bau dein Muster passend dazu, oder lass es bleiben.</translation>
    </message>
    <message>
        <source>I borrowed this coin from Penny, so don’t mind the dent. Will the trick still do?</source>
        <translation>Die Münze habe ich von Penny geliehen, achte nicht auf die Delle. Ob der Trick noch reicht?</translation>
    </message>
    <message>
        <source>Flip your coins to build a reply. Can any reply win more than the ticket costs?</source>
        <translation>Dreh deine Münzen um und bau eine Antwort. Kann irgendeine mehr gewinnen, als das Los kostet?</translation>
    </message>
    <message>
        <source>You pay {price} and get {wins}</source>
        <translation>Du zahlst {price} und bekommst {wins}</translation>
    </message>
    <message>
        <source>This time you pick first, and I’ll pick after you. How much can you win against my reply?</source>
        <translation>Diesmal wählst du zuerst, und ich nach dir. Wie viel kannst du gegen meine Antwort gewinnen?</translation>
    </message>
    <message>
        <source>Tonight you see the races only after you decide. The trick wins 88 against three alike, 75 if just my first two match, and otherwise 67.</source>
        <translation>Heute siehst du die Rennen erst hinterher. Der Trick gewinnt 88 gegen drei gleiche, 75, wenn nur meine ersten zwei gleich sind, und sonst 67.</translation>
    </message>
    <message>
        <source>You get {price} and pay him {wins}</source>
        <translation>Du bekommst {price} und zahlst ihm {wins}</translation>
    </message>
    <message>
        <source>Refused at {price}</source>
        <translation>Für {price} abgelehnt</translation>
    </message>
    <message>
        <source>Bah! The ticket wins {wins}, and no price is nearer than {price}: there is nothing in it for me.</source>
        <translation>Pah! Das Los gewinnt {wins}, und kein Preis liegt näher als {price}: Da ist für mich nichts drin.</translation>
    </message>
    <message>
        <source>A fair price: no deal</source>
        <translation>Fairer Preis: kein Handel</translation>
    </message>
    <message>
        <source>At {price}? Then I’m selling, since the ticket wins only {wins}.</source>
        <translation>Für {price}? Dann verkaufe ich, denn das Los gewinnt nur {wins}.</translation>
    </message>
    <message>
        <source>Only {price}? Then I’m buying, since the ticket wins {wins}.</source>
        <translation>Nur {price}? Dann kaufe ich, denn das Los gewinnt {wins}.</translation>
    </message>
    <message>
        <source>Phew! With {best}, that ticket would have paid you {most}.</source>
        <translation>Puh! Mit {best} hätte dir dieses Los {most} gebracht.</translation>
    </message>
    <message>
        <source>Bah, you saw through it. That ticket pays {most} at the very most.</source>
        <translation>Pah, durchschaut. Dieses Los bringt allerhöchstens {most}.</translation>
    </message>
    <message>
        <source>Thank you kindly! That ticket pays {most} at the very most, so it was one to refuse.</source>
        <translation>Besten Dank! Dieses Los bringt allerhöchstens {most}, du hättest es ablehnen sollen.</translation>
    </message>
    <message>
        <source>Ouch! That ticket was worth more than I asked.</source>
        <translation>Autsch! Das Los war mehr wert, als ich verlangt habe.</translation>
    </message>
    <message>
        <source>The price was good, but your pattern wasn’t the best. {best} would have won {most}.</source>
        <translation>Der Preis war gut, aber dein Muster nicht das beste. {best} hätte {most} gewonnen.</translation>
    </message>
    <message>
        <source>Buy the ticket</source>
        <translation>Los kaufen</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the key for Buy</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Refuse</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Lower the price</source>
        <translation>Preis senken</translation>
    </message>
    <message>
        <source>Raise the price</source>
        <translation>Preis erhöhen</translation>
    </message>
    <message>
        <source>That’s my price</source>
        <translation>Das ist mein Preis</translation>
    </message>
    <message>
        <source>Price: {price} chips</source>
        <translation>Preis: {price} Chips</translation>
    </message>
    <message>
        <source>Deal {number} of {count}</source>
        <translation>Handel {number} von {count}</translation>
    </message>
    <message>
        <source>Count the chips</source>
        <translation>Chips zählen</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Nächster Handel</translation>
    </message>
    <message>
        <source>You walk out with {chips} chips, and {gain} of them were mine. This night is yours.</source>
        <translation>Du gehst mit {chips} Chips, und {gain} davon waren meine. Diese Nacht gehört dir.</translation>
    </message>
    <message>
        <source>You end on {chips} chips, short of {goal}. Care for another night, friend?</source>
        <translation>Du endest mit {chips} Chips, weniger als {goal}. Noch eine Nacht, mein Freund?</translation>
    </message>
    <message>
        <source>The Hustler’s night</source>
        <translation>Schlitzohrs Nacht</translation>
    </message>
    <message>
        <source>A bet is good only when it wins more than it costs.</source>
        <translation>Eine Wette ist nur gut, wenn sie mehr bringt, als sie kostet.</translation>
    </message>
    <message>
        <source>Three times over, my chips went home with you. The table is yours, partner, and I’m off to find an honest job.</source>
        <translation>Dreimal sind meine Chips mit dir heimgegangen. Der Tisch gehört dir, Partner, und ich suche mir eine ehrliche Arbeit.</translation>
    </message>
    <message>
        <source>Win this round</source>
        <translation>Gewinne diese Runde</translation>
    </message>
    <message>
        <source>Lose this round</source>
        <translation>Verliere diese Runde</translation>
    </message>
    <message>
        <source>Tie this round</source>
        <translation>Spiel unentschieden</translation>
    </message>
    <message>
        <source>From round {number}</source>
        <translation>Ab Runde {number}</translation>
    </message>
    <message>
        <source>Bolts left: {bolts}. Hearts: {hearts}.</source>
        <translation>Schrauben übrig: {bolts}. Herzen: {hearts}.</translation>
    </message>
    <message>
        <source>Sproing! I swapped cards behind your back, and you caught up with me.</source>
        <translation>Boing! Ich habe heimlich die Karte getauscht, und du bist mir auf die Schliche gekommen.</translation>
    </message>
    <message>
        <source>That was your last heart. Here is what I was doing.</source>
        <translation>Das war dein letztes Herz. So habe ich gespielt.</translation>
    </message>
    <message>
        <source>I follow one of these six cards, but not for ever. Each win takes out a bolt, and anything else costs you a heart.</source>
        <translation>Ich folge einer dieser sechs Karten, aber nicht für immer. Jeder Sieg löst eine Schraube, alles andere kostet dich ein Herz.</translation>
    </message>
    <message>
        <source>Now I give the orders: win, lose or tie. A swap of cards may cost you two hearts, so waste none!</source>
        <translation>Jetzt gebe ich die Befehle: gewinnen, verlieren oder unentschieden. Ein Kartentausch kann dich zwei Herzen kosten, also verschwende keines!</translation>
    </message>
    <message>
        <source>Not one bolt left, and I never told you a thing. Screw me back together, and I shall have a new rule for you every day.</source>
        <translation>Keine Schraube mehr, und ich habe dir nie etwas verraten. Schraub mich wieder zusammen, und ich habe jeden Tag eine neue Regel für dich.</translation>
    </message>
    <message>
        <source>Twelve more orders. I have oiled my gears, and I am feeling restless.</source>
        <translation>Noch zwölf Befehle. Ich habe meine Zahnräder geölt und bin ganz unruhig.</translation>
    </message>
    <message>
        <source>Clank! Bolts left: {count}.</source>
        <translation>Klonk! Schrauben übrig: {count}.</translation>
    </message>
    <message>
        <source>Tick-tock, I threw {throw}. Hearts left: {count}.</source>
        <translation>Ticktack, ich hatte {throw}. Herzen übrig: {count}.</translation>
    </message>
    <message>
        <source>Tock’s switch</source>
        <translation>Tocks Wechsel</translation>
    </message>
    <message>
        <source>When a rule that kept working fails, trust the newest rounds and learn it afresh.</source>
        <translation>Wenn eine bewährte Regel versagt, trau den neuesten Runden und lerne sie neu.</translation>
    </message>
    <message>
        <source>After my first throw I follow one of these cards, so click to cross out those that don’t fit. Win four in a row!</source>
        <translation>Nach meinem ersten Zug folge ich einer dieser Karten, also klick die weg, die nicht passen. Gewinne viermal in Folge!</translation>
    </message>
    <message>
        <source>Let’s start over, with all six cards. Four in a row, with one round less!</source>
        <translation>Noch mal von vorn, mit allen sechs Karten. Vier in Folge, mit einer Runde weniger!</translation>
    </message>
    <message>
        <source>Three more cards, which look back two rounds. Win five in a row!</source>
        <translation>Drei weitere Karten, die zwei Runden zurückschauen. Gewinne fünfmal in Folge!</translation>
    </message>
    <message>
        <source>Two cards now: one from the top row in odd rounds, and one from the bottom row in even rounds. Win six in a row!</source>
        <translation>Jetzt zwei Karten: in ungeraden Runden eine aus der oberen Reihe, in geraden eine aus der unteren. Gewinne sechsmal in Folge!</translation>
    </message>
    <message>
        <source>Not crossed out: {cards}.</source>
        <translation>Nicht gestrichen: {cards}.</translation>
    </message>
    <message>
        <source>{count} in a row! You read me like a book.</source>
        <translation>{count} in Folge! Du liest mich wie ein Buch.</translation>
    </message>
    <message>
        <source>The gold frames show why I threw {reply}, so you needed {needed}. Too few rounds are left now!</source>
        <translation>Die goldenen Rahmen zeigen, warum ich {reply} hatte, du brauchtest also {needed}. Jetzt bleiben zu wenige Runden!</translation>
    </message>
    <message>
        <source>Cross out: {card}</source>
        <translation>Streichen: {card}</translation>
    </message>
    <message>
        <source>That’s {count} in a row, and you need {needed}. What will I throw next?</source>
        <translation>Das sind {count} in Folge, und du brauchst {needed}. Was nehme ich als Nächstes?</translation>
    </message>
    <message>
        <source>After your {yours} and my {mine}, I threw {reply}. Which cards could have done that?</source>
        <translation>Du hattest {yours} und ich {mine}, danach nahm ich {reply}. Welche Karten kommen dafür infrage?</translation>
    </message>
    <message>
        <source>Pip’s habits</source>
        <translation>Pips Gewohnheiten</translation>
    </message>
    <message>
        <source>A habit ties each throw to the rounds before. Find the link, and you can win every round.</source>
        <translation>Eine Gewohnheit knüpft jeden Zug an die Runden davor. Finde die Verbindung, und du kannst jede Runde gewinnen.</translation>
    </message>
    <message>
        <source>Suspect {number}</source>
        <translation>Verdächtiger {number}</translation>
    </message>
    <message>
        <source>Watches what you throw</source>
        <translation>Achtet auf deinen Zug</translation>
    </message>
    <message>
        <source>Watches what Tock throws</source>
        <translation>Achtet auf Tocks Zug</translation>
    </message>
    <message>
        <source>Watches who wins</source>
        <translation>Achtet darauf, wer gewinnt</translation>
    </message>
    <message>
        <source>Tock’s next</source>
        <translation>Tock danach</translation>
    </message>
    <message>
        <source>You win</source>
        <comment>a case</comment>
        <translation>Du siegst</translation>
    </message>
    <message>
        <source>Tock wins</source>
        <translation>Tock siegt</translation>
    </message>
    <message>
        <source>A tie</source>
        <comment>a case</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Then Tock throws {throw}.</source>
        <translation>Dann spielt Tock {throw}.</translation>
    </message>
    <message>
        <source>Your throw is {throw}.</source>
        <translation>Dein Zug ist {throw}.</translation>
    </message>
    <message>
        <source>I copy your last throw</source>
        <translation>ich kopiere deinen letzten Zug</translation>
    </message>
    <message>
        <source>I beat your last throw</source>
        <translation>ich schlage deinen letzten Zug</translation>
    </message>
    <message>
        <source>I lose to your last throw</source>
        <translation>ich verliere gegen deinen letzten Zug</translation>
    </message>
    <message>
        <source>I beat my last throw</source>
        <translation>ich schlage meinen letzten Zug</translation>
    </message>
    <message>
        <source>I lose to my last throw</source>
        <translation>ich verliere gegen meinen letzten Zug</translation>
    </message>
    <message>
        <source>I copy your throw before last</source>
        <translation>ich kopiere deinen vorletzten Zug</translation>
    </message>
    <message>
        <source>I beat your throw before last</source>
        <translation>ich schlage deinen vorletzten Zug</translation>
    </message>
    <message>
        <source>I lose to your throw before last</source>
        <translation>ich verliere gegen deinen vorletzten</translation>
    </message>
    <message>
        <source>I repeat my last throw</source>
        <translation>ich wiederhole meinen letzten Zug</translation>
    </message>
    <message>
        <source>{value}: {count}.</source>
        <translation>{value}: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} dots</source>
        <translation>
            <numerusform>{n} Punkt</numerusform>
            <numerusform>{n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed} can’t be right. “{what}” is a whole number from {low} to {high}.</source>
        <translation>{typed} kann nicht stimmen. „{what}“ ist eine ganze Zahl von {low} bis {high}.</translation>
    </message>
    <message>
        <source>A class list holds at most {count} names.</source>
        <translation>Eine Klassenliste fasst höchstens {count} Namen.</translation>
    </message>
    <message>
        <source>A name can have at most {count} letters.</source>
        <translation>Ein Name darf höchstens {count} Buchstaben haben.</translation>
    </message>
    <message>
        <source>Names from: {place}</source>
        <translation>Namen aus: {place}</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Namen tippen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Merge into one pupil</source>
        <translation>Zu einem Kind vereinen</translation>
    </message>
    <message>
        <source>Where the names are</source>
        <translation>Wo die Namen stehen</translation>
    </message>
    <message>
        <source>Paste a register</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Your changes to the list will be lost.</source>
        <translation>Deine Änderungen an der Liste gehen verloren.</translation>
    </message>
    <message>
        <source>Paste, drop or open your register. Only the names are kept. Each lesson then shows who is missing.</source>
        <translation>Füge deine Schülerliste ein, ziehe sie hierher oder öffne sie. Nur die Namen bleiben. Jede Stunde zeigt dann, wer fehlt.</translation>
    </message>
    <message>
        <source>Untick anyone who is not in the class. Double-click a name to change it.</source>
        <translation>Entferne den Haken bei allen, die nicht in der Klasse sind. Ein Doppelklick ändert einen Namen.</translation>
    </message>
    <message>
        <source>If one pupil is here twice, hold Ctrl and click both. The later of two answers counts.</source>
        <translation>Steht ein Kind doppelt hier, halte Strg und klicke beide an. Von zwei Antworten zählt die spätere.</translation>
    </message>
    <message numerus="yes">
        <source>{n} new pupils were found.</source>
        <translation>
            <numerusform>{n} neuer Name wurde gefunden.</numerusform>
            <numerusform>{n} neue Namen wurden gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two columns without titles were joined. Check that both are names.</source>
        <translation>Zwei Spalten ohne Titel wurden verbunden. Prüfe, ob beide Namen sind.</translation>
    </message>
    <message>
        <source>These came more than once. Check that each pupil has one tick: {names}</source>
        <translation>Diese kamen mehrmals vor. Prüfe, ob jedes Kind ein Häkchen hat: {names}</translation>
    </message>
    <message numerus="yes">
        <source>Save {n} pupils</source>
        <translation>
            <numerusform>{n} Namen speichern</numerusform>
            <numerusform>{n} Namen speichern</numerusform>
        </translation>
    </message>
    <message>
        <source>Save an empty list</source>
        <translation>Leere Liste speichern</translation>
    </message>
    <message>
        <source>“{name}” has no number. Add one, or take the name out.</source>
        <translation>Bei „{name}“ fehlt die Zahl. Ergänze sie oder entferne den Namen.</translation>
    </message>
    <message>
        <source>Type a name if you like, and then: {what}.</source>
        <translation>Tipp einen Namen, wenn du magst, und dann: {what}.</translation>
    </message>
    <message>
        <source>Add more, or take one back: -{value}</source>
        <translation>Mehr eintragen oder eins zurücknehmen: -{value}</translation>
    </message>
    <message>
        <source>{value} is very unlikely for “{what}”. Correct it, or press Enter again to keep it.</source>
        <translation>{value} ist für „{what}“ sehr unwahrscheinlich. Berichtige es oder drücke noch einmal Enter, um es zu behalten.</translation>
    </message>
    <message>
        <source>You typed this while the question was open. Check it, then press Enter.</source>
        <translation>Das hast du getippt, während die Frage offen war. Prüfe es und drücke Enter.</translation>
    </message>
    <message>
        <source>Corrected: {names}. Undo takes that back.</source>
        <translation>Berichtigt: {names}. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were pasted before, and changed or removed since. Type those to bring them back.</source>
        <translation>
            <numerusform>{n} Zeile war schon eingefügt und wurde seitdem geändert oder entfernt. Tippe sie, um sie zurückzuholen.</numerusform>
            <numerusform>{n} Zeilen waren schon eingefügt und wurden seitdem geändert oder entfernt. Tippe sie, um sie zurückzuholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, then Enter</source>
        <translation>{what}, dann Enter</translation>
    </message>
    <message>
        <source>Nothing was removed. Check the number. If several pupils gave it, add a name: -Ana 7.</source>
        <translation>Nichts wurde entfernt. Prüfe die Zahl. Haben mehrere sie genannt, gib einen Namen an: -Ana 7.</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} Min.</translation>
    </message>
    <message>
        <source>Predicted run</source>
        <translation>Vermutete Serie</translation>
    </message>
    <message>
        <source>Before you toss: how long will your longest run in 50 tosses be?</source>
        <translation>Vor dem Werfen: Wie lang wird deine längste Serie in 50 Würfen?</translation>
    </message>
    <message>
        <source>Toss a coin 50 times. How long was your longest run of one side?</source>
        <translation>Wirf 50-mal eine Münze. Wie lang war deine längste Serie?</translation>
    </message>
    <message>
        <source>How unusual is unusual?</source>
        <translation>Wie selten ist selten?</translation>
    </message>
    <message>
        <source>A run is a streak of one side, and it goes on from the end of one line to the start of the next. In {example} the longest run is 3.</source>
        <translation>Eine Serie ist eine Folge derselben Seite, und sie geht vom Ende einer Zeile in der nächsten weiter. In {example} ist die längste 3 lang.</translation>
    </message>
    <message>
        <source>Can it read minds?</source>
        <translation>Kann es Gedanken lesen?</translation>
    </message>
    <message>
        <source>So tick every box that differs from the box before it, also from one line to the next. {example} gets {count} ticks.</source>
        <translation>Hake also jedes Kästchen ab, das anders ist als das davor, auch über das Zeilenende hinweg. {example} bekommt {count} Haken.</translation>
    </message>
    <message>
        <source>1. Predict</source>
        <translation>1. Vermute</translation>
    </message>
    <message>
        <source>2. Tick your group, and fill the boxes</source>
        <translation>2. Kreuze deine Gruppe an und fülle die Kästchen</translation>
    </message>
    <message>
        <source>3. Swap sheets, and be the Oracle</source>
        <translation>3. Tauscht die Blätter und spielt Orakel</translation>
    </message>
    <message>
        <source>Right guesses, out of 49</source>
        <translation>Treffer von 49</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Ausgewertet von</translation>
    </message>
    <message>
        <source>4. Compare the groups</source>
        <translation>4. Vergleiche die Gruppen</translation>
    </message>
    <message>
        <source>Free mean</source>
        <translation>Mittelwert, freie Gruppe</translation>
    </message>
    <message>
        <source>Coin mean</source>
        <translation>Mittelwert, Münzgruppe</translation>
    </message>
    <message>
        <source>Gap: free minus coin</source>
        <translation>Unterschied: frei minus Münze</translation>
    </message>
    <message>
        <source>Shuffles that reached our gap</source>
        <translation>Mischungen, die unseren Unterschied erreichten</translation>
    </message>
    <message>
        <source>Could luck alone have made our gap? And can the Oracle read minds?</source>
        <translation>Kann unser Unterschied reiner Zufall sein? Und kann das Orakel Gedanken lesen?</translation>
    </message>
    <message>
        <source>Draw lots for two equal groups. One chooses freely, and one tosses. Do not discuss the rule yet.</source>
        <translation>Lose zwei gleich große Gruppen aus. Eine wählt frei, eine wirft. Sprich noch nicht über die Regel.</translation>
    </message>
    <message>
        <source>Partners score each other by the pocket rule. In a computer room, the app does that for them.</source>
        <translation>Je zwei werten einander nach der Faustregel. Im Computerraum erledigt das die App.</translation>
    </message>
    <message>
        <source>Type the free group’s scores, then the coin group’s. Hand-ins are there already.</source>
        <translation>Tippe die Ergebnisse der freien Gruppe, dann die der Münzgruppe. Abgaben sind schon da.</translation>
    </message>
    <message>
        <source>Look back at the predictions. Then pupils work out both means and the gap before you reveal them.</source>
        <translation>Schaut auf die Vorhersagen zurück. Dann berechnet die Klasse beide Mittelwerte und den Unterschied, bevor du aufdeckst.</translation>
    </message>
    <message>
        <source>Shuffle the labels a few times, then 1,000 times or more. Pupils turn the count into a percentage.</source>
        <translation>Mische ein paar Mal, dann 1.000-mal oder öfter. Die Klasse rechnet die Anzahl in Prozent um.</translation>
    </message>
    <message>
        <source>Pupils write their conclusion. Reveal the exact p-value, and ask why we needed the coin group.</source>
        <translation>Die Klasse schreibt ihr Fazit. Deck den exakten p-Wert auf und frag, wozu die Münzgruppe nötig war.</translation>
    </message>
    <message>
        <source>What to expect: in simulated classes of 15 recorded people and 15 coins, {pocket} got under 5%. The people were not school pupils. Be ready for a result that luck could explain. A class that has done “Fake or real?” may overcorrect, and get a gap below zero.</source>
        <translation>Zu erwarten: Von simulierten Klassen aus 15 aufgezeichneten Personen und 15 Münzen kamen {pocket} unter 5 %. Es waren keine Schulkinder. Rechne mit einem Ergebnis, das Zufall sein kann. Nach der ersten Stunde übertreibt eine Klasse vielleicht und erhält einen Unterschied unter null.</translation>
    </message>
    <message>
        <source>Against a coin, any rule averages 24.5 of 49, and {share} of coins score from 18 to 31. That is why the coin group is the control.</source>
        <translation>Gegen eine Münze trifft jede Regel im Mittel 24,5 von 49, und {share} der Münzen liegen bei 18 bis 31. Darum ist die Münzgruppe die Kontrolle.</translation>
    </message>
    <message>
        <source>The p-value is the share of shuffles with a gap at least as big as the class’s. Under 5% is evidence that free choices are easier to guess. A larger one does not show that they are not.</source>
        <translation>Der p-Wert ist der Anteil der Mischungen mit mindestens dem Unterschied der Klasse. Unter 5 % ist ein Hinweis, dass freie Wahlen leichter zu erraten sind. Ein größerer Wert zeigt nicht das Gegenteil.</translation>
    </message>
    <message>
        <source>You need coins for half of the class, and a worksheet for each pupil. Fold it back to hide the pocket rule.</source>
        <translation>Du brauchst Münzen für die halbe Klasse und für alle ein Arbeitsblatt. Falte es nach hinten, um die Faustregel zu verbergen.</translation>
    </message>
    <message>
        <source>Control groups and significance, in 45 minutes</source>
        <translation>Kontrollgruppen und Signifikanz, in 45 Minuten</translation>
    </message>
    <message>
        <source>Half of you choose and half toss. Is the Oracle better than luck?</source>
        <translation>Die Hälfte wählt, die Hälfte wirft. Ist das Orakel besser als der Zufall?</translation>
    </message>
    <message>
        <source>My longest run in 50 tosses will be</source>
        <translation>Meine längste Serie in 50 Würfen wird</translation>
    </message>
    <message>
        <source>2. Toss 50 times, and ring your longest run</source>
        <translation>2. Wirf 50-mal und kreise deine längste Serie ein</translation>
    </message>
    <message>
        <source>The class’s median prediction</source>
        <translation>Median der Vorhersagen</translation>
    </message>
    <message>
        <source>The class’s median run</source>
        <translation>Median der Serien</translation>
    </message>
    <message>
        <source>3. Compare with 1,000 fair coins</source>
        <translation>3. Vergleiche mit 1.000 fairen Münzen</translation>
    </message>
    <message>
        <source>The class’s longest run</source>
        <translation>Längste Serie der Klasse</translation>
    </message>
    <message>
        <source>Dots that far or further</source>
        <translation>Punkte, die mindestens so weit sind</translation>
    </message>
    <message>
        <source>Type the longest runs. Pupils find the median of each row before you reveal it.</source>
        <translation>Tippe die längsten Serien. Die Klasse sucht den Median jeder Reihe, bevor du ihn aufdeckst.</translation>
    </message>
    <message>
        <source>Pupils turn the count in the tail into a percentage. Reveal it, and drag the line to find where 5% begins. Then show whole classes.</source>
        <translation>Die Klasse rechnet die Anzahl am Rand in Prozent um. Deck auf und zieh die Linie dorthin, wo 5 % beginnen. Zeig dann ganze Klassen.</translation>
    </message>
    <message>
        <source>The median longest run of a fair coin is 6.</source>
        <translation>Der Median der längsten Serie einer fairen Münze ist 6.</translation>
    </message>
    <message>
        <source>So one coin, picked beforehand, needs a run of 10 for a p-value under 5%. Yet in a class of 30, the chance that somebody gets one is {share}.</source>
        <translation>Eine vorher gewählte Münze braucht also eine Serie von 10 für einen p-Wert unter 5 %. In einer Klasse von 30 schafft das aber jemand mit einer Chance von {share}.</translation>
    </message>
    <message>
        <source>So for almost every class the answer is No: its longest run is not good evidence of a trick coin. A class of 30 needs a run of {length} or more for a p-value under 5%.</source>
        <translation>Für fast jede Klasse heißt die Antwort also Nein: Ihre längste Serie ist kein guter Hinweis auf eine Trickmünze. Eine Klasse von 30 braucht eine Serie von {length} oder mehr für einen p-Wert unter 5 %.</translation>
    </message>
    <message>
        <source>As a percentage</source>
        <translation>In Prozent</translation>
    </message>
    <message>
        <source>4. Conclude</source>
        <translation>4. Zieh einen Schluss</translation>
    </message>
    <message>
        <source>Is the class’s longest run good evidence of a trick coin? Why, or why not?</source>
        <translation>Ist die längste Serie der Klasse ein guter Hinweis auf eine gezinkte Münze? Warum, oder warum nicht?</translation>
    </message>
    <message>
        <source>Hand out the worksheet. Pupils predict, and call out their predictions. Type each number, and Enter.</source>
        <translation>Teil das Arbeitsblatt aus. Alle vermuten und nennen ihre Zahl. Tipp jede Zahl ein, dann Enter.</translation>
    </message>
    <message>
        <source>Each pupil tosses 50 times and rings the longest run. Check that runs are counted across lines.</source>
        <translation>Alle werfen 50-mal und kreisen die längste Serie ein. Achte darauf, dass über Zeilen hinweg gezählt wird.</translation>
    </message>
    <message>
        <source>Simulate one go, then ten, then 1,000. Before each, ask where the dots will fall. Open a few.</source>
        <translation>Simuliere einmal, zehnmal, dann 1.000-mal. Frag vorher, wohin die Punkte fallen. Öffne ein paar.</translation>
    </message>
    <message>
        <source>Pupils write their conclusion. Reveal the p-value, and why a whole class changes the question.</source>
        <translation>Alle schreiben ihren Schluss auf. Deck den p-Wert auf, und warum eine ganze Klasse die Frage ändert.</translation>
    </message>
    <message>
        <source>A fair coin makes a run of 5 or more {of_5} of the time, 6 or more {of_6}, 9 or more {of_9}, and 10 or more {of_10}.</source>
        <translation>Eine faire Münze schafft eine Serie von 5 oder mehr in {of_5} der Fälle, 6 oder mehr in {of_6}, 9 oder mehr in {of_9} und 10 oder mehr in {of_10}.</translation>
    </message>
    <message>
        <source>You need a coin and a worksheet for each pupil.</source>
        <translation>Du brauchst für alle je eine Münze und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Sampling distributions and p-values, in 45 minutes</source>
        <translation>Stichprobenverteilungen und p-Werte, in 45 Minuten</translation>
    </message>
    <message>
        <source>Predict your longest run, toss, and find out what luck can do.</source>
        <translation>Vermute deine längste Serie, wirf, und sieh, was der Zufall kann.</translation>
    </message>
    <message>
        <source>Your tell, “{habit}”, showed {count} in this match.</source>
        <translation>Was dich verrät, „{habit}“, zeigte sich in diesem Match {count}.</translation>
    </message>
    <message>
        <source>That was no luck: chance wins so clearly in fewer than 1 match out of 100.</source>
        <translation>Das war kein Glück: Der Zufall gewinnt in weniger als 1 von 100 Matches so deutlich.</translation>
    </message>
    <message>
        <source>Your latest rounds</source>
        <translation>Deine letzten Runden</translation>
    </message>
    <message>
        <source>Chance gives {share}</source>
        <translation>Der Zufall ergibt {share}</translation>
    </message>
    <message>
        <source>Too seldom</source>
        <translation>Zu selten</translation>
    </message>
    <message>
        <source>Too often</source>
        <translation>Zu oft</translation>
    </message>
    <message>
        <source>Like chance</source>
        <translation>Wie der Zufall</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>Noch {count}</translation>
    </message>
    <message>
        <source>Before: {count}</source>
        <translation>Vorher: {count}</translation>
    </message>
    <message>
        <source>Lately: {count}</source>
        <translation>Zuletzt: {count}</translation>
    </message>
    <message>
        <source>I have found your tell. {tell}</source>
        <translation>Ich habe deine Marotte gefunden. {tell}</translation>
    </message>
    <message>
        <source>Follow your habit some of the time, but not in a rhythm. I can read rhythms too.</source>
        <translation>Folge deiner Gewohnheit ab und zu, aber nicht im Rhythmus. Den lese ich auch.</translation>
    </message>
    <message>
        <source>Pick your next move. The arrow shows how often you follow your habit. Try to end in the blue.</source>
        <translation>Wähl deinen nächsten Zug. Der Pfeil zeigt, wie oft du deiner Gewohnheit folgst. Am Ende soll er im Blauen stehen.</translation>
    </message>
    <message>
        <source>You followed your habit too often, so I could still read you.</source>
        <translation>Du bist deiner Gewohnheit zu oft gefolgt, ich könnte dich also noch lesen.</translation>
    </message>
    <message>
        <source>You avoided your habit too often, and I can read that too. Follow it sometimes.</source>
        <translation>Du hast deine Gewohnheit zu oft vermieden, und auch das lese ich. Folge ihr manchmal.</translation>
    </message>
    <message>
        <source>In the blue, but I can still read you. {tell}</source>
        <translation>Im Blauen, aber ich kann dich noch lesen. {tell}</translation>
    </message>
    <message>
        <source>Just like chance. Do that for three real matches or more, and your tell is gone.</source>
        <translation>Ganz wie der Zufall. Mach das in drei oder mehr echten Matches, und deine Marotte ist weg.</translation>
    </message>
    <message>
        <source>That tell is gone, and I strike it from my book. But mind: you now lean the other way.</source>
        <translation>Diese Marotte ist weg, ich streiche sie aus meinem Buch. Aber Achtung: Jetzt neigst du zum Gegenteil.</translation>
    </message>
    <message>
        <source>Your tell is gone, and I strike it from my book. I shall watch for the next.</source>
        <translation>Deine Marotte ist weg, ich streiche sie aus meinem Buch. Ich halte Ausschau nach der nächsten.</translation>
    </message>
    <message>
        <source>Your tell is fading</source>
        <translation>Deine Marotte verblasst</translation>
    </message>
    <message>
        <source>{share} of the way to gone</source>
        <translation>Zu {share} überwunden</translation>
    </message>
    <message>
        <source>You favour {move}</source>
        <translation>Du bevorzugst {move}</translation>
    </message>
    <message>
        <source>You repeat your move from {count} rounds before</source>
        <translation>Du wiederholst deinen Zug von vor {count} Runden</translation>
    </message>
    <message>
        <source>You repeat your last move</source>
        <translation>Du wiederholst deinen letzten Zug</translation>
    </message>
    <message>
        <source>You keep switching</source>
        <translation>Du wechselst ständig</translation>
    </message>
    <message>
        <source>You pick what beats your last throw</source>
        <translation>Du wählst, was deinen letzten Zug schlägt</translation>
    </message>
    <message>
        <source>You pick what loses to your last throw</source>
        <translation>Du wählst, was deinem letzten Zug unterliegt</translation>
    </message>
    <message>
        <source>After a win, you stay</source>
        <translation>Nach einem Sieg bleibst du dabei</translation>
    </message>
    <message>
        <source>After a win, you switch</source>
        <translation>Nach einem Sieg wechselst du</translation>
    </message>
    <message>
        <source>After a win, you pick what beats your last throw</source>
        <translation>Nach einem Sieg wählst du, was deinen letzten Zug schlägt</translation>
    </message>
    <message>
        <source>After a win, you pick what loses to your last throw</source>
        <translation>Nach einem Sieg wählst du, was deinem letzten Zug unterliegt</translation>
    </message>
    <message>
        <source>After a loss, you stay</source>
        <translation>Nach einer Niederlage bleibst du dabei</translation>
    </message>
    <message>
        <source>After a loss, you switch</source>
        <translation>Nach einer Niederlage wechselst du</translation>
    </message>
    <message>
        <source>After a loss, you pick what beats your last throw</source>
        <translation>Nach einer Niederlage wählst du, was deinen letzten Zug schlägt</translation>
    </message>
    <message>
        <source>After a loss, you pick what loses to your last throw</source>
        <translation>Nach einer Niederlage wählst du, was deinem letzten Zug unterliegt</translation>
    </message>
    <message>
        <source>After a tie, you stay</source>
        <translation>Nach einem Remis bleibst du dabei</translation>
    </message>
    <message>
        <source>After a tie, you switch</source>
        <translation>Nach einem Remis wechselst du</translation>
    </message>
    <message>
        <source>After a tie, you pick what beats your last throw</source>
        <translation>Nach einem Remis wählst du, was deinen letzten Zug schlägt</translation>
    </message>
    <message>
        <source>After a tie, you pick what loses to your last throw</source>
        <translation>Nach einem Remis wählst du, was deinem letzten Zug unterliegt</translation>
    </message>
    <message>
        <source>After a switch, you stay</source>
        <translation>Nach einem Wechsel bleibst du dabei</translation>
    </message>
    <message>
        <source>After a switch, you switch again</source>
        <translation>Nach einem Wechsel wechselst du wieder</translation>
    </message>
    <message>
        <source>After two the same, you stay</source>
        <translation>Nach zwei gleichen bleibst du dabei</translation>
    </message>
    <message>
        <source>After two the same, you switch</source>
        <translation>Nach zwei gleichen wechselst du</translation>
    </message>
    <message>
        <source>After three the same, you switch</source>
        <translation>Nach drei gleichen wechselst du</translation>
    </message>
    <message numerus="yes">
        <source>{n} times out of {cases}</source>
        <translation>
            <numerusform>{n} von {cases} Mal</numerusform>
            <numerusform>{n} von {cases} Mal</numerusform>
        </translation>
    </message>
    <message>
        <source>{habit}: {count}.</source>
        <translation>{habit}: {count}.</translation>
    </message>
    <message>
        <source>Against {rival}, your {pattern} had a {chance} chance, and {best} would have had {better}.</source>
        <translation>Gegen {rival} hatte dein {pattern} eine Chance von {chance}, und {best} hätte {better} gehabt.</translation>
    </message>
    <message>
        <source>You had the better odds in every game, and lost only to luck.</source>
        <translation>Du hattest in jedem Spiel die besseren Chancen und hast nur durch Pech verloren.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the pupils’ work first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst die Arbeiten der Klasse.</translation>
    </message>
    <message>
        <source>Nothing was added: a lesson takes at most {count} answers, or {sequences} sequences with {tosses} tosses.</source>
        <translation>Nichts wurde hinzugefügt: Eine Stunde fasst höchstens {count} Antworten oder {sequences} Folgen mit {tosses} Würfen.</translation>
    </message>
    <message>
        <source>Typed by you</source>
        <translation>Von dir getippt</translation>
    </message>
    <message>
        <source>From a table</source>
        <translation>Aus einer Tabelle</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Replaces an earlier answer</source>
        <translation>Ersetzt eine frühere Antwort</translation>
    </message>
    <message>
        <source>Left out: there is a later answer</source>
        <translation>Ausgelassen: Es gibt eine spätere Antwort</translation>
    </message>
    <message>
        <source>In already</source>
        <translation>Schon da</translation>
    </message>
    <message>
        <source>Taken before, and changed or removed since</source>
        <translation>Schon aufgenommen, seitdem geändert oder entfernt</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Von dir ausgelassen</translation>
    </message>
    <message>
        <source>Not read: more than {count} files at once.</source>
        <translation>Nicht gelesen: über {count} Dateien auf einmal.</translation>
    </message>
    <message>
        <source>Left out: damaged. Ask for it again.</source>
        <translation>Ausgelassen: beschädigt. Bitte neu anfordern.</translation>
    </message>
    <message>
        <source>Could not be read: {cause}.</source>
        <translation>Nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>Not read: larger than {count} MB.</source>
        <translation>Nicht gelesen: größer als {count} MB.</translation>
    </message>
    <message>
        <source>Not read: the zip is damaged or has a password.</source>
        <translation>Nicht gelesen: Die ZIP-Datei ist beschädigt oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>Left out: it is for another lesson.</source>
        <translation>Ausgelassen: gehört zu einer anderen Stunde.</translation>
    </message>
    <message>
        <source>Left out: its answers don’t fit this lesson.</source>
        <translation>Ausgelassen: Die Antworten passen nicht hierher.</translation>
    </message>
    <message>
        <source>Left out: not a hand-in.</source>
        <translation>Ausgelassen: keine Abgabe.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>hand-in</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message numerus="yes">
        <source>{n} answers are in</source>
        <translation>
            <numerusform>{n} Antwort ist da</numerusform>
            <numerusform>{n} Antworten sind da</numerusform>
        </translation>
    </message>
    <message>
        <source>Save class…</source>
        <translation>Klasse speichern…</translation>
    </message>
    <message>
        <source>Open class…</source>
        <translation>Klasse öffnen…</translation>
    </message>
    <message>
        <source>I’m a pupil</source>
        <translation>Ich bin Schüler/in</translation>
    </message>
    <message>
        <source>Saved classes (*.{ending} *.json)</source>
        <translation>Gespeicherte Klassen (*.{ending} *.json)</translation>
    </message>
    <message>
        <source>Class list: {count}</source>
        <translation>Klassenliste: {count}</translation>
    </message>
    <message>
        <source>After tails, {thh} needs only two heads in a row. {hhh} needs three, so {thh} always gets there first.</source>
        <translation>Nach Zahl braucht {thh} nur zweimal Wappen in Folge, {hhh} aber dreimal. Also ist {thh} immer zuerst da.</translation>
    </message>
    <message>
        <source>Predicted wins for {thh}</source>
        <translation>Getippte Siege für {thh}</translation>
    </message>
    <message>
        <source>{thh} races {hhh}: the first to come up wins. How many of ten games will {thh} win?</source>
        <translation>{thh} gegen {hhh}: Was zuerst kommt, gewinnt. Wie viele von zehn Spielen gewinnt {thh}?</translation>
    </message>
    <message>
        <source>Wins for {thh}</source>
        <translation>Siege für {thh}</translation>
    </message>
    <message>
        <source>Play ten games in a pair. How many did {thh} win? Only one of you hands in.</source>
        <translation>Spielt zu zweit zehn Spiele. Wie viele hat {thh} gewonnen? Nur einer von euch gibt ab.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Share won by {thh} so far</source>
        <translation>Bisheriger Anteil der Siege von {thh}</translation>
    </message>
    <message>
        <source>The chance that {hhh} wins from here:</source>
        <translation>Die Chance, dass {hhh} von hier aus gewinnt:</translation>
    </message>
    <message>
        <source>{hhh} wins</source>
        <translation>{hhh} siegt</translation>
    </message>
    <message>
        <source>Who wins now?</source>
        <translation>Wer gewinnt jetzt?</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>{thh} wins</source>
        <translation>{thh} siegt</translation>
    </message>
    <message>
        <source>Start each game afresh: earlier tosses do not count.</source>
        <translation>Jedes Spiel beginnt neu: Frühere Würfe zählen nicht.</translation>
    </message>
    <message>
        <source>Play ten games in pairs. Toss one coin until the last three tosses spell {thh} or {hhh}.</source>
        <translation>Spielt zu zweit zehn Spiele. Werft eine Münze, bis die letzten drei Würfe {thh} oder {hhh} ergeben.</translation>
    </message>
    <message>
        <source>Each pair calls out one number: how many of your ten games did {thh} win?</source>
        <translation>Jedes Paar nennt eine Zahl: Wie viele eurer zehn Spiele hat {thh} gewonnen?</translation>
    </message>
    <message>
        <source>{thh} won {wins} of our {games} games. That is {share}.</source>
        <translation>{thh} hat {wins} unserer {games} Spiele gewonnen. Das sind {share}.</translation>
    </message>
    <message>
        <source>1/2 × 1/2 × 1/2 = {chance}, which leaves {rest} for {thh}. What is the chance for {hhh} after one head? And after two?</source>
        <translation>1/2 × 1/2 × 1/2 = {chance}, also bleiben {rest} für {thh}. Welche Chance hat {hhh} nach einmal Wappen? Und nach zweimal?</translation>
    </message>
    <message>
        <source>Each head at the start doubles the chance for {hhh}. A chance that depends on what has happened is called conditional.</source>
        <translation>Jedes Wappen am Anfang verdoppelt die Chance für {hhh}. Eine Chance, die vom Geschehenen abhängt, heißt bedingt.</translation>
    </message>
    <message>
        <source>{count} more games</source>
        <translation>Noch {count} Spiele</translation>
    </message>
    <message>
        <source>Won: {share}</source>
        <translation>Gewonnen: {share}</translation>
    </message>
    <message>
        <source>No pair has called out its wins. The computer can play instead.</source>
        <translation>Noch kein Paar hat seine Siege genannt. Der Computer kann einspringen.</translation>
    </message>
    <message>
        <source>We played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>With the computer’s games, {thh} has won {wins} of {games}. That is {share}.</source>
        <translation>Mit den Spielen des Computers hat {thh} {wins} von {games} gewonnen. Das sind {share}.</translation>
    </message>
    <message>
        <source>{thh} won {share} of our {games} games. Where will the line go if the computer plays on?</source>
        <translation>{thh} hat {share} unserer {games} Spiele gewonnen. Wohin geht die Linie, wenn der Computer weiterspielt?</translation>
    </message>
    <message>
        <source>{thh} won {wins} of our {games} games. What percentage is that?</source>
        <translation>{thh} hat {wins} unserer {games} Spiele gewonnen. Wie viel Prozent sind das?</translation>
    </message>
    <message>
        <source>The exact chance is {share}.</source>
        <translation>Die genaue Chance ist {share}.</translation>
    </message>
    <message>
        <source>{hhh} wins only if the first three tosses are all heads. What is the chance of that?</source>
        <translation>{hhh} gewinnt nur, wenn die ersten drei Würfe alle Wappen zeigen. Wie groß ist die Chance dafür?</translation>
    </message>
    <message>
        <source>Free group</source>
        <translation>Freie Gruppe</translation>
    </message>
    <message>
        <source>Coin group</source>
        <translation>Münzgruppe</translation>
    </message>
    <message>
        <source>Choose heads or tails 50 times, with no coin. Try to be impossible to guess.</source>
        <translation>Wähle 50-mal Wappen oder Zahl, ohne Münze. Versuche, unberechenbar zu sein.</translation>
    </message>
    <message>
        <source>Toss a real coin 50 times. Write down just what it shows, even if it looks odd.</source>
        <translation>Wirf 50-mal eine echte Münze. Notiere genau, was sie zeigt, auch wenn es seltsam aussieht.</translation>
    </message>
    <message>
        <source>You choose heads or tails 50 times. The Oracle sees your first choice, then guesses the other 49. How many will it get right?</source>
        <translation>Du wählst 50-mal Wappen oder Zahl. Das Orakel sieht deine erste Wahl und rät die anderen 49. Wie oft liegt es richtig?</translation>
    </message>
    <message>
        <source>Predicted right guesses</source>
        <translation>Vermutete Treffer</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Which group did your teacher put you in?</source>
        <translation>In welche Gruppe wurdest du eingeteilt?</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Free group: choose 50 times, and be hard to guess. Coin group: type just what your coin shows.</source>
        <translation>Freie Gruppe: Wähle 50-mal, möglichst unberechenbar. Münzgruppe: Tippe genau, was deine Münze zeigt.</translation>
    </message>
    <message>
        <source>Free group’s score</source>
        <translation>Treffer, freie Gruppe</translation>
    </message>
    <message>
        <source>Coin group’s score</source>
        <translation>Treffer, Münzgruppe</translation>
    </message>
    <message>
        <source>Gap after a shuffle: free mean minus coin mean</source>
        <translation>Unterschied nach dem Mischen: freie Gruppe minus Münzgruppe</translation>
    </message>
    <message>
        <source>The Oracle guesses</source>
        <translation>Das Orakel rät</translation>
    </message>
    <message numerus="yes">
        <source>{n} tells broken</source>
        <translation>
            <numerusform>{n} Marotte abgelegt</numerusform>
            <numerusform>{n} Marotten abgelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: numerator</source>
        <translation>{what}: Zähler</translation>
    </message>
    <message>
        <source>{what}: denominator</source>
        <translation>{what}: Nenner</translation>
    </message>
    <message>
        <source>{what}: decimal</source>
        <translation>{what}: dezimal</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a column</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Opponent</source>
        <comment>a column</comment>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>State of the game</source>
        <translation>Status des Spiels</translation>
    </message>
    <message>
        <source>Rival pattern</source>
        <translation>Gegnerisches Muster</translation>
    </message>
    <message>
        <source>Chance of heads (%)</source>
        <translation>Chance auf Wappen (%)</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a column</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a column</comment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Opponent’s move</source>
        <translation>Zug des Gegners</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>a column</comment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Matchnummer</translation>
    </message>
    <message>
        <source>State of the match</source>
        <translation>Status des Matches</translation>
    </message>
    <message>
        <source>Pattern</source>
        <comment>a column</comment>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>a column</comment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>a column</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Ordinary luck: from</source>
        <translation>Normaler Zufall: von</translation>
    </message>
    <message>
        <source>Ordinary luck: to</source>
        <translation>Normaler Zufall: bis</translation>
    </message>
    <message>
        <source>Latest tosses</source>
        <translation>Letzte Würfe</translation>
    </message>
    <message>
        <source>After heads</source>
        <translation>Nach Wappen</translation>
    </message>
    <message>
        <source>After tails</source>
        <translation>Nach Zahl</translation>
    </message>
    <message>
        <source>Upper pattern</source>
        <translation>Oberes Muster</translation>
    </message>
    <message>
        <source>Lower pattern</source>
        <translation>Unteres Muster</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>a column</comment>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Toss</source>
        <comment>a column</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Sequence</source>
        <comment>a column</comment>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>a column</comment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Number of heads</source>
        <translation>Anzahl Wappen</translation>
    </message>
    <message>
        <source>The Oracle’s odds</source>
        <translation>Quote des Orakels</translation>
    </message>
    <message>
        <source>The class’s vote</source>
        <translation>Abstimmung der Klasse</translation>
    </message>
    <message>
        <source>Order in the lesson</source>
        <translation>Reihenfolge in der Stunde</translation>
    </message>
    <message>
        <source>Predicted wins of THH</source>
        <translation>Vermutete Siege von ZWW</translation>
    </message>
    <message>
        <source>Wins of THH</source>
        <translation>Siege von ZWW</translation>
    </message>
    <message>
        <source>Right guesses</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>How it came</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Not entered: that makes {length} characters, and the most here is {most}.</source>
        <translation>Nicht übernommen: Das wären {length} Zeichen, hier sind {most} erlaubt.</translation>
    </message>
    <message numerus="yes">
        <source>{n} throws · par {par}</source>
        <translation>
            <numerusform>{n} Zug · Par {par}</numerusform>
            <numerusform>{n} Züge · Par {par}</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Study</source>
        <translation>1. Untersuchen</translation>
    </message>
    <message>
        <source>Tock’s rule picks each throw from the rounds before. Every table needs one piece. Pencil in the pieces that fit all its rows. Here, two do.</source>
        <translation>Tocks Regel wählt jeden Zug nach den Runden davor. Jede Tabelle braucht einen Baustein. Trag die ein, die zu all ihren Zeilen passen. Hier sind es zwei.</translation>
    </message>
    <message>
        <source>2. Test</source>
        <translation>2. Testen</translation>
    </message>
    <message>
        <source>Work out Tock’s next throw. Choose yours to make a row on which your pieces disagree. The answer comes one round later.</source>
        <translation>Finde Tocks nächsten Zug heraus. Wähl deinen so, dass eine Zeile entsteht, bei der deine Bausteine uneins sind. Die Antwort kommt eine Runde später.</translation>
    </message>
    <message>
        <source>3. Prove</source>
        <translation>3. Beweisen</translation>
    </message>
    <message>
        <source>Call the rule once no other fits. Two rules that no throws could ever tell apart count as one.</source>
        <translation>Nenn die Regel, sobald keine andere mehr passt. Zwei Regeln, die kein Zug je trennen könnte, zählen als eine.</translation>
    </message>
    <message>
        <source>A row’s number is the round of Tock’s answer, and ×2 means that it came up twice. Some days have several ways of sorting, and only one is true: click the selected one to cross it out. On some, a row may be the exception or a lie: click its number to suspect it.</source>
        <translation>Die Nummer einer Zeile ist die Runde von Tocks Antwort, und ×2 heißt: kam zweimal vor. Manchmal gibt es mehrere Sortierungen, und nur eine stimmt: Ein Klick auf die gewählte streicht sie. Manchmal kann eine Zeile die Ausnahme oder eine Lüge sein: Klick auf ihre Nummer, um sie zu verdächtigen.</translation>
    </message>
    <message>
        <source>Par is how many throws a careful player needs, even with bad luck. You lose a star for going over par, another for going over twice par, and one for each hint or failed call. A proof keeps one star, unless hints gave it away.</source>
        <translation>Par sagt, wie viele Züge man mit Sorgfalt braucht, selbst mit Pech. Einen Stern verlierst du über Par, noch einen über dem doppelten Par, und je einen für Tipps und Fehlversuche. Ein Beweis behält einen Stern, außer die Tipps haben alles verraten.</translation>
    </message>
    <message>
        <source>Keys: {R}, {P} and {S} throw. Left and Right choose a table, and digits mark its pieces. Q changes the sorting, and Backspace undoes a mark.</source>
        <translation>Tasten: {R}, {P} und {S} spielen. Links und Rechts wählen eine Tabelle, Ziffern markieren ihre Bausteine. Q wechselt die Sortierung, die Rücktaste nimmt eine Markierung zurück.</translation>
    </message>
    <message>
        <source>How to crack a machine</source>
        <translation>So knackst du eine Maschine</translation>
    </message>
    <message>
        <source>pencilled in</source>
        <translation>eingetragen</translation>
    </message>
    <message>
        <source>from your last throw, it picks</source>
        <translation>wählt sie zu deinem letzten Zug</translation>
    </message>
    <message>
        <source>from its own last throw, it picks</source>
        <translation>wählt sie zu ihrem letzten Zug</translation>
    </message>
    <message>
        <source>from your throw before last, it picks</source>
        <translation>wählt sie zu deinem vorletzten Zug</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>it always throws</source>
        <translation>spielt sie immer</translation>
    </message>
    <message>
        <source>Tock’s {throw} was a lie.</source>
        <translation>Tock hat mit {throw} gelogen.</translation>
    </message>
    <message>
        <source>Tock threw {throw}.</source>
        <translation>Tock hat {throw} gespielt.</translation>
    </message>
    <message>
        <source>Only one rule was left standing: that was the proof.</source>
        <translation>Nur eine Regel blieb übrig: Das war der Beweis.</translation>
    </message>
    <message numerus="yes">
        <source>That knocked out {n} rules.</source>
        <translation>
            <numerusform>Das schloss {n} Regel aus.</numerusform>
            <numerusform>Das schloss {n} Regeln aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>And you chose well: your throw headed for the next test.</source>
        <translation>Und gut gewählt: Dein Zug steuerte den nächsten Test an.</translation>
    </message>
    <message>
        <source>No rule fell, since those that missed could still blame a lie.</source>
        <translation>Keine Regel schied aus, denn jeder Fehler konnte noch eine Lüge sein.</translation>
    </message>
    <message>
        <source>No rule fell yet, but you chose well: your throw was on the shortest way to a test.</source>
        <translation>Noch schied keine Regel aus, aber gut gewählt: Dein Zug lag auf dem kürzesten Weg zu einem Test.</translation>
    </message>
    <message>
        <source>This round taught nothing, and your throw went a long way round.</source>
        <translation>Diese Runde brachte nichts Neues, und dein Zug war ein Umweg.</translation>
    </message>
    <message>
        <source>One more throw, whichever you liked, would have proved it.</source>
        <translation>Ein beliebiger Zug mehr hätte den Beweis gebracht.</translation>
    </message>
    <message>
        <source>Throwing {throws}, and then anything, would have proved it in round {round}.</source>
        <translation>{throws} und danach irgendwas hätte in Runde {round} den Beweis gebracht.</translation>
    </message>
    <message>
        <source>Your throw set up</source>
        <translation>Dein Zug führte zu</translation>
    </message>
    <message>
        <source>The nearest test</source>
        <translation>Der nächste Test</translation>
    </message>
    <message>
        <source>Lies in rounds</source>
        <translation>Lügen in Runde</translation>
    </message>
    <message>
        <source>The exception</source>
        <translation>Die Ausnahme</translation>
    </message>
    <message>
        <source>All agree</source>
        <translation>Alle einig</translation>
    </message>
    <message>
        <source>No rule fell, and no throw of yours could have brought a test sooner.</source>
        <translation>Keine Regel schied aus, und kein Zug hätte früher einen Test gebracht.</translation>
    </message>
    <message>
        <source>You had the proof already, so your throw taught nothing.</source>
        <translation>Du hattest den Beweis schon, also brachte dein Zug nichts Neues.</translation>
    </message>
    <message>
        <source>These rules still fitted when play ended.</source>
        <translation>Diese Regeln passten am Ende noch.</translation>
    </message>
    <message>
        <source>Before round {round}</source>
        <translation>Vor Runde {round}</translation>
    </message>
    <message>
        <source>Still standing:</source>
        <translation>Noch übrig:</translation>
    </message>
    <message>
        <source>No exception ever shows.</source>
        <translation>Eine Ausnahme zeigt sich nie.</translation>
    </message>
    <message>
        <source>A test!</source>
        <translation>Ein Test!</translation>
    </message>
    <message>
        <source>You before</source>
        <translation>Du davor</translation>
    </message>
    <message>
        <source>Then it</source>
        <translation>Dann sie</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Try it on fresh rounds</source>
        <translation>An neuen Runden testen</translation>
    </message>
    <message>
        <source>It fits {fit} of the rounds it saw, but guesses only {fresh} of fresh ones. It learnt too many of my flukes!</source>
        <translation>Er passt zu {fit} der gesehenen Runden, errät aber nur {fresh} der neuen. Er hat zu viele meiner Zufälle gelernt!</translation>
    </message>
    <message>
        <source>Only {fresh}, and you need {goal}. I go by a clue that is switched off.</source>
        <translation>Nur {fresh}, und du brauchst {goal}. Ich richte mich nach einem Merkmal, das ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>{fresh} reaches the flag, but one of your clues is no help at all. Which can you switch off?</source>
        <translation>{fresh} erreicht die Fahne, aber eines deiner Merkmale hilft gar nicht. Welches kannst du ausschalten?</translation>
    </message>
    <message>
        <source>I’m Pip, and these are my choices, ticked where a guess missed me. Find the clue that sorts them into boxes of nearly all heads or all tails!</source>
        <translation>Ich bin Pip, und das sind meine Züge, mit Haken, wo ein Tipp danebenging. Finde das Merkmal, das sie in Fächer mit fast nur einer Seite sortiert!</translation>
    </message>
    <message>
        <source>No confession now, but winning matters to me, and so does something else. You’ll meet this reader again at the end of the Path!</source>
        <translation>Diesmal kein Geständnis, aber Gewinnen ist mir wichtig, und noch etwas. Diesen Leser triffst du am Ende des Pfads wieder!</translation>
    </message>
    <message>
        <source>Guesses fresh ones: {fresh}</source>
        <translation>Errät neue Runden: {fresh}</translation>
    </message>
    <message>
        <source>Fresh rounds: goal {goal}</source>
        <translation>Neue Runden: Ziel {goal}</translation>
    </message>
    <message>
        <source>Fits these rounds: {fit}</source>
        <translation>Passt zu diesen Runden: {fit}</translation>
    </message>
    <message>
        <source>New habit, and your reader starts with every clue switched on. Try it out, and mend it if it fails: watch my runs!</source>
        <translation>Neue Gewohnheit, und dein Leser beginnt mit allen Merkmalen. Teste ihn und repariere ihn, wenn er versagt: Achte auf meine Serien!</translation>
    </message>
    <message>
        <source>{habit} That’s my habit, nine times in ten: which clues does a reader need, to see it coming?</source>
        <translation>{habit} So mache ich es neun von zehn Mal: Welche Merkmale braucht ein Leser, um das kommen zu sehen?</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translation>Versuche übrig: {count}</translation>
    </message>
    <message>
        <source>It guessed {fresh} of fresh choices! My habit, nine times in ten: {habit}</source>
        <translation>Er hat {fresh} der neuen Runden erraten! Meine Gewohnheit, neun von zehn Mal: {habit}</translation>
    </message>
    <message>
        <source>That was your last try, so here is my habit. {habit}</source>
        <translation>Das war dein letzter Versuch, hier ist also meine Gewohnheit. {habit}</translation>
    </message>
    <message>
        <source>Build a mind reader</source>
        <translation>Bau einen Gedankenleser</translation>
    </message>
    <message>
        <source>With too many clues, a reader fits the past and fails on what comes next.</source>
        <translation>Mit zu vielen Merkmalen passt ein Leser zur Vergangenheit und versagt bei dem, was kommt.</translation>
    </message>
    <message>
        <source>The last choice</source>
        <translation>Die letzte Wahl</translation>
    </message>
    <message>
        <source>Two choices back</source>
        <translation>Die vorletzte</translation>
    </message>
    <message>
        <source>Three choices back</source>
        <translation>Die drittletzte</translation>
    </message>
    <message>
        <source>The last four</source>
        <translation>Die letzten vier</translation>
    </message>
    <message>
        <source>The run so far</source>
        <translation>Die laufende Serie</translation>
    </message>
    <message>
        <source>Just won or lost</source>
        <translation>Sieg oder Niederlage</translation>
    </message>
    <message>
        <source>Odd or even round</source>
        <translation>Gerade oder ungerade</translation>
    </message>
    <message>
        <source>won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>Pleite</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>Every choice</source>
        <translation>Jede Wahl</translation>
    </message>
    <message>
        <source>Clues: {clues}</source>
        <translation>Merkmale: {clues}</translation>
    </message>
    <message>
        <source>A fair coin</source>
        <translation>Faire Münze</translation>
    </message>
    <message>
        <source>{side} {share}</source>
        <translation>{side} {share}</translation>
    </message>
    <message>
        <source>Bend towards {side}</source>
        <translation>Zu {side} biegen</translation>
    </message>
    <message>
        <source>Every race has begun with {tosses}</source>
        <translation>Jedes Rennen hat mit {tosses} begonnen</translation>
    </message>
    <message>
        <source>A bent coin: {bend}</source>
        <translation>Eine krumme Münze: {bend}</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Goal: {chips}</source>
        <translation>Ziel: {chips}</translation>
    </message>
    <message>
        <source>His is {pattern}</source>
        <translation>Seines ist {pattern}</translation>
    </message>
    <message>
        <source>Chips: {chips}</source>
        <translation>Chips: {chips}</translation>
    </message>
    <message>
        <source>{count} tosses: no overlap</source>
        <translation>{count} Würfe: keine Überlappung</translation>
    </message>
    <message>
        <source>{sum} = {count}: it overlaps in {ends}</source>
        <translation>{sum} = {count}: überlappt in {ends}</translation>
    </message>
    <message numerus="yes">
        <source>{throw} wins {n} points</source>
        <translation>
            <numerusform>{throw} bringt {n} Punkt</numerusform>
            <numerusform>{throw} bringt {n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bag: you draw from it blindly</source>
        <translation>Dein Beutel: Du ziehst blind daraus</translation>
    </message>
    <message>
        <source>If the Oracle always throws…</source>
        <translation>Wenn das Orakel immer nimmt …</translation>
    </message>
    <message>
        <source>Today a win with {throw} pays double, for both of us. Add throws to your bag, until no throw of mine gains on it.</source>
        <translation>Heute zählt ein Sieg mit {throw} doppelt, für uns beide. Leg Züge in deinen Beutel, bis keiner meiner Züge dagegen gewinnt.</translation>
    </message>
    <message>
        <source>New stakes. I shall look in your bag and pick my best reply, so leave me none.</source>
        <translation>Neue Einsätze. Ich schaue in deinen Beutel und wähle die beste Antwort, also lass mir keine.</translation>
    </message>
    <message>
        <source>Now all three stakes differ. Which throw keeps each big winner in check?</source>
        <translation>Jetzt sind alle drei Einsätze verschieden. Welcher Zug hält jeden Großverdiener in Schach?</translation>
    </message>
    <message>
        <source>High stakes, and the same small bag. Only the proportions matter.</source>
        <translation>Hohe Einsätze und derselbe kleine Beutel. Nur die Verhältnisse zählen.</translation>
    </message>
    <message>
        <source>{stake}, and your bag holds {count}.</source>
        <translation>{stake}, und dein Beutel enthält {count}.</translation>
    </message>
    <message>
        <source>Take out: {throw}</source>
        <translation>Herausnehmen: {throw}</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Then I throw {reply}. It wins {its} from your {prey}, and loses only {yours} to your {guard}.</source>
        <translation>Dann nehme ich {reply}. Das gewinnt {its} gegen {prey} und verliert nur {yours} gegen {guard}.</translation>
    </message>
    <message>
        <source>Nothing gains on that! No throw pays more than {rich}, so {guard} must keep it in check: here, {share} of the time.</source>
        <translation>Dagegen gewinnt nichts! Nichts bringt mehr als {rich}, also muss {guard} dagegenhalten: hier in {share} der Runden.</translation>
    </message>
    <message>
        <source>Find the mix</source>
        <translation>Finde die Mischung</translation>
    </message>
    <message>
        <source>When one throw pays more, it is the throw that beats it that you should play more often.</source>
        <translation>Wenn ein Zug mehr bringt, solltest du den Zug öfter spielen, der ihn schlägt.</translation>
    </message>
    <message>
        <source>Now one of them watches who wins. Only one round out of nine tells all three apart.</source>
        <translation>Jetzt achtet einer darauf, wer gewinnt. Nur eine von neun Runden unterscheidet alle drei.</translation>
    </message>
    <message>
        <source>Five suspects, and two rounds to set up. Split them well with the first.</source>
        <translation>Fünf Verdächtige, und du stellst zwei Runden. Teile sie mit der ersten gut auf.</translation>
    </message>
    <message>
        <source>Six suspects, and two rounds. Choose a first round that leaves you a way to finish, whatever I answer.</source>
        <translation>Sechs Verdächtige und zwei Runden. Wähle die erste so, dass du fertig wirst, egal was ich antworte.</translation>
    </message>
    <message>
        <source>{count} suspects would answer that with {throw}, and then you couldn’t tell them apart. Try another round.</source>
        <translation>{count} Verdächtige würden darauf {throw} nehmen, und dann könntest du sie nicht unterscheiden. Versuch eine andere Runde.</translation>
    </message>
    <message>
        <source>You can’t accuse anyone yet: {count} suspects still fit. Set up a round that tells them apart.</source>
        <translation>Du kannst noch niemanden anklagen: {count} Verdächtige passen noch. Stell eine Runde, die sie unterscheidet.</translation>
    </message>
    <message>
        <source>I’m Tock, and one of these robots picks my next throw, by the card beneath it. Set up a round that they answer differently: your throw first.</source>
        <translation>Ich bin Tock, und einer dieser Roboter wählt meinen nächsten Zug, nach seiner Karte. Stell eine Runde, auf die sie verschieden antworten: zuerst dein Zug.</translation>
    </message>
    <message>
        <source>Three suspects, and two of them watch my throw. Set up the round that gets three different answers.</source>
        <translation>Drei Verdächtige, und zwei achten auf meinen Zug. Stell die Runde, die drei verschiedene Antworten bringt.</translation>
    </message>
    <message>
        <source>Caught! Nobody else would have answered like that.</source>
        <translation>Gefasst! Niemand sonst hätte so geantwortet.</translation>
    </message>
    <message>
        <source>That one is innocent. Only the caged robot would have answered as I did.</source>
        <translation>Der ist unschuldig. Nur der Roboter im Käfig hätte geantwortet wie ich.</translation>
    </message>
    <message>
        <source>Good test! I answered with {throw}, so click the robot who made me do it.</source>
        <translation>Guter Test! Ich habe mit {throw} geantwortet, also klick auf den Roboter, der dahintersteckt.</translation>
    </message>
    <message>
        <source>You throw {throw}. Now pick my throw in that round, too.</source>
        <translation>Du nimmst {throw}. Wähle jetzt auch meinen Zug in dieser Runde.</translation>
    </message>
    <message>
        <source>That answer leaves {count} suspects. Set up one more round, and make them all disagree.</source>
        <translation>Nach dieser Antwort bleiben {count} Verdächtige. Stell noch eine Runde, in der alle verschieden antworten.</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>Die Verdächtigen</translation>
    </message>
    <message>
        <source>The best test is the one on which your suspects disagree.</source>
        <translation>Der beste Test ist der, bei dem deine Verdächtigen uneins sind.</translation>
    </message>
    <message>
        <source>Your gut is wrong about chance.</source>
        <translation>Dein Bauch irrt sich beim Zufall.</translation>
    </message>
    <message>
        <source>This gentleman can beat you with a perfectly fair coin. Sit down, and find out how.</source>
        <translation>Dieser Herr schlägt dich mit einer völlig fairen Münze. Setz dich und finde heraus, wie.</translation>
    </message>
    <message>
        <source>See the whole Path</source>
        <translation>Den ganzen Pfad ansehen</translation>
    </message>
    <message>
        <source>I flip my choice of two rounds back.</source>
        <translation>Ich drehe meine vorletzte Wahl um.</translation>
    </message>
    <message>
        <source>I flip my choice of three rounds back.</source>
        <translation>Ich drehe meine drittletzte Wahl um.</translation>
    </message>
    <message>
        <source>I choose heads after a win, and tails after a loss.</source>
        <translation>Nach einem Sieg wähle ich Wappen, nach einer Niederlage Zahl.</translation>
    </message>
    <message>
        <source>I switch when a run reaches three.</source>
        <translation>Ich wechsle, wenn eine Serie drei erreicht.</translation>
    </message>
    <message>
        <source>I stay after a win, and switch after a loss.</source>
        <translation>Nach einem Sieg bleibe ich, nach einer Niederlage wechsle ich.</translation>
    </message>
    <message>
        <source>I switch after a win, and stay after a loss.</source>
        <translation>Nach einem Sieg wechsle ich, nach einer Niederlage bleibe ich.</translation>
    </message>
    <message>
        <source>I stay only after a win, and never past two in a row.</source>
        <translation>Ich bleibe nur nach einem Sieg, und nie öfter als zweimal in Folge.</translation>
    </message>
    <message>
        <source>I stay only after a loss, and never past two in a row.</source>
        <translation>Ich bleibe nur nach einer Niederlage, und nie öfter als zweimal in Folge.</translation>
    </message>
    <message>
        <source>After a win I copy my choice of two rounds back, and after a loss I flip it.</source>
        <translation>Nach einem Sieg kopiere ich meine vorletzte Wahl, nach einer Niederlage drehe ich sie um.</translation>
    </message>
    <message>
        <source>Your reader</source>
        <translation>Dein Leser</translation>
    </message>
    <message>
        <source>My boxes gave me no lead there, so I tossed a coin.</source>
        <translation>Meine Fächer gaben da nichts her, also habe ich eine Münze geworfen.</translation>
    </message>
    <message>
        <source>I looked in the box for {clues}, where {side} was leading by {more} to {fewer}.</source>
        <translation>Ich sah ins Fach für {clues}, und dort führte {side} mit {more} zu {fewer}.</translation>
    </message>
    <message>
        <source>“{clue}: {value}”</source>
        <translation>„{clue}: {value}“</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation>Daneben!</translation>
    </message>
    <message>
        <source>{wins} to {losses}: you got away! But a short match proves little, so look inside me.</source>
        <translation>{wins} zu {losses}: Du bist entwischt! Aber ein kurzes Match beweist wenig, also schau in mich hinein.</translation>
    </message>
    <message>
        <source>{losses} to {wins}: I got you! But a short match proves little, so look inside me.</source>
        <translation>{losses} zu {wins}: Hab dich! Aber ein kurzes Match beweist wenig, also schau in mich hinein.</translation>
    </message>
    <message>
        <source>I am the reader that you built for Pip, and now I read you.</source>
        <translation>Ich bin der Leser, den du für Pip gebaut hast, und jetzt lese ich dich.</translation>
    </message>
    <message>
        <source>One mind is left to read.</source>
        <translation>Ein Kopf ist noch zu lesen.</translation>
    </message>
    <message>
        <source>I have studied {count} of your old choices, and you score when I miss: first to {goal}!</source>
        <translation>Ich habe {count} deiner alten Züge studiert, und du punktest, wenn ich falsch tippe: Es geht bis {goal}!</translation>
    </message>
    <message>
        <source>I learn as we play, and you score when I guess wrong: first to {goal}!</source>
        <translation>Ich lerne beim Spielen, und du punktest, wenn ich falsch tippe: Es geht bis {goal}!</translation>
    </message>
    <message>
        <source>In the framed box, you went on to choose {side} {times} times out of {cases}.</source>
        <translation>Im umrahmten Fach hast du {times} von {cases} Mal als Nächstes {side} gewählt.</translation>
    </message>
    <message>
        <source>Luck seldom leaves my boxes so one-sided: you have a habit, just like Pip!</source>
        <translation>So einseitig füllt Zufall meine Fächer selten: Du hast eine Gewohnheit, genau wie Pip!</translation>
    </message>
    <message>
        <source>That may well be a habit: does another clue show more?</source>
        <translation>Das könnte eine Gewohnheit sein: Zeigt ein anderes Merkmal mehr?</translation>
    </message>
    <message>
        <source>Luck could leave boxes like these, so this table proves nothing. Does another clue give you away?</source>
        <translation>Solche Fächer schafft auch der Zufall, diese Tabelle beweist also nichts. Verrät dich ein anderes Merkmal?</translation>
    </message>
    <message>
        <source>Your choices in this match</source>
        <translation>Deine Züge in diesem Match</translation>
    </message>
    <message>
        <source>Your old choices, and those of this match</source>
        <translation>Deine alten Züge und die aus diesem Match</translation>
    </message>
    <message>
        <source>{name} again: replace the earlier answer</source>
        <translation>Noch einmal {name}: frühere Antwort ersetzen</translation>
    </message>
    <message>
        <source>{name} again: keep the later answer</source>
        <translation>Noch einmal {name}: spätere Antwort behalten</translation>
    </message>
    <message>
        <source>{name} again: the same answer</source>
        <translation>Noch einmal {name}: dieselbe Antwort</translation>
    </message>
    <message>
        <source>{name} again: a second sheet</source>
        <translation>Noch einmal {name}: ein zweites Blatt</translation>
    </message>
    <message>
        <source>Whose answer is this?</source>
        <translation>Von wem ist diese Antwort?</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>Keep both sheets</source>
        <translation>Beide Blätter behalten</translation>
    </message>
    <message>
        <source>All the rest are new pupils</source>
        <translation>Alle übrigen sind neu</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message numerus="yes">
        <source>{n} names to go</source>
        <translation>
            <numerusform>Noch {n} Name</numerusform>
            <numerusform>Noch {n} Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>Another pupil, called {name}</source>
        <translation>Ein anderes Kind namens {name}</translation>
    </message>
    <message>
        <source>It takes two classes with results to compare.</source>
        <translation>Zum Vergleichen braucht es zwei Klassen mit Ergebnissen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} classes pooled</source>
        <translation>
            <numerusform>{n} Klasse zusammen</numerusform>
            <numerusform>{n} Klassen zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples vary, but luck seldom sets classes this far apart. Before trusting the pool, ask what differed.</source>
        <translation>Stichproben schwanken, aber so weit trennt der Zufall Klassen selten. Fragt, was anders war, bevor ihr der Summe traut.</translation>
    </message>
    <message>
        <source>The same experiment gave different results: samples vary. Pooled, the dots are a better guide.</source>
        <translation>Derselbe Versuch, andere Ergebnisse: Stichproben schwanken. Zusammen sind die Punkte verlässlicher.</translation>
    </message>
    <message>
        <source>The summaries agree, though luck places each class’s dots. Pooled, the dots are a better guide.</source>
        <translation>Die Kennzahlen stimmen überein, obwohl der Zufall die Punkte setzt. Zusammen sind die Punkte verlässlicher.</translation>
    </message>
    <message>
        <source>Borderline: only just under the 5% line.</source>
        <translation>Ein Grenzfall: nur knapp unter der 5-%-Linie.</translation>
    </message>
    <message>
        <source>Borderline: only just over the 5% line.</source>
        <translation>Ein Grenzfall: nur knapp über der 5-%-Linie.</translation>
    </message>
    <message>
        <source>Median: {median}</source>
        <translation>Median: {median}</translation>
    </message>
</context>
</TS>
