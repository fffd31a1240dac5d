<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licencias…</translation>
    </message>
    <message>
        <source>Three games in which intuition about chance fails. Nothing you play leaves this computer.</source>
        <translation>Tres juegos en los que la intuición sobre el azar falla. Nada de lo que juegas sale de esta computadora.</translation>
    </message>
    <message>
        <source>The translations are model-made, and no native speaker has checked them. To add or correct one, see docs/languages.md in the source. The notices below are in English.</source>
        <translation>Las traducciones las hizo un modelo de IA y ningún hablante nativo las ha revisado. Para añadir o corregir una, consulta docs/languages.md en el código fuente. Los avisos de abajo están en inglés.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Coin Games – seed {seed}</source>
        <translation>Coin Games – semilla {seed}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Your rounds are safe, even if you quit.</source>
        <translation>Tus rondas están a salvo, aunque salgas.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Seed {seed}, not recorded</source>
        <translation>Semilla {seed}, sin registro</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Choose an opponent</source>
        <translation>Elegir rival</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show the reasoning</source>
        <translation>Mostrar el razonamiento</translation>
    </message>
    <message>
        <source>Is it cheating?</source>
        <translation>¿Hace trampa?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>About Coin Games</source>
        <translation>Acerca de Coin Games</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Cerrar la app</translation>
    </message>
    <message>
        <source>Something went wrong, and the last action may not have worked. The error was {error}</source>
        <translation>Algo salió mal y puede que la última acción no haya funcionado. El error fue {error}</translation>
    </message>
    <message>
        <source>Something went wrong, and the last action may not have worked. The details are in {path}</source>
        <translation>Algo salió mal y puede que la última acción no haya funcionado. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Your classes are not being saved ({cause}). They wait until they can be.</source>
        <translation>Tus clases no se están guardando ({cause}). Se guardarán en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Your settings are not being saved ({cause}). They wait until they can be.</source>
        <translation>Tus ajustes no se están guardando ({cause}). Se guardarán en cuanto se pueda.</translation>
    </message>
    <message>
        <source>The history was damaged and none of it could be read, so players, matches and stars start again. Classes are not affected.</source>
        <translation>El historial estaba dañado y no se pudo leer nada, así que los jugadores, las partidas y las estrellas empiezan de nuevo. Las clases no se ven afectadas.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been mended. Nothing was lost.</source>
        <translation>El historial estaba dañado y se ha reparado. No se perdió nada.</translation>
    </message>
    <message numerus="yes">
        <source>The moves of {n} rounds were lost.</source>
        <translation>
            <numerusform>Se perdieron las jugadas de {n} ronda.</numerusform>
            <numerusform>Se perdieron las jugadas de {n} rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some matches were lost.</source>
        <translation>Se perdieron algunas partidas.</translation>
    </message>
    <message>
        <source>Unfinished matches cannot be carried on.</source>
        <translation>Las partidas sin terminar no se pueden continuar.</translation>
    </message>
    <message>
        <source>Players whose names were lost are shown as numbers, and their tells start again.</source>
        <translation>Los jugadores cuyo nombre se perdió aparecen con un número, y sus manías se buscan de nuevo.</translation>
    </message>
    <message>
        <source>Some stars and progress were lost.</source>
        <translation>Se perdieron algunas estrellas y parte del progreso.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been mended.</source>
        <translation>El historial estaba dañado y se ha reparado.</translation>
    </message>
    <message>
        <source>Everything else is still here.</source>
        <translation>Todo lo demás sigue aquí.</translation>
    </message>
    <message>
        <source>Another program has the history locked. Close it, and everything will be saved.</source>
        <translation>Otro programa tiene bloqueado el historial. Ciérralo y se guardará todo.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, and everything will be saved.</source>
        <translation>El disco está lleno. Libera espacio y se guardará todo.</translation>
    </message>
    <message>
        <source>Coin Games may not change its files in {folder}. Allow it, and everything will be saved.</source>
        <translation>Coin Games no tiene permiso para cambiar sus archivos en {folder}. Dáselo y se guardará todo.</translation>
    </message>
    <message>
        <source>The history was moved or replaced. Your earlier games and progress stay in the moved file. To get them back, quit and move it back to {path} (this replaces what you play from now on).</source>
        <translation>El historial se movió o se reemplazó. Tus partidas y tu progreso anteriores siguen en el archivo movido. Para recuperarlos, sal y devuélvelo a {path} (esto reemplaza lo que juegues desde ahora).</translation>
    </message>
    <message>
        <source>Your unfinished match is open in another window, so a new one starts here.</source>
        <translation>Tu partida sin terminar está abierta en otra ventana, así que aquí empieza una nueva.</translation>
    </message>
    <message>
        <source>This player was deleted in another window, so that change was not saved.</source>
        <translation>Este jugador se borró en otra ventana, así que ese cambio no se guardó.</translation>
    </message>
    <message>
        <source>Another program has the history locked, so your progress cannot be shown. It is not lost.</source>
        <translation>Otro programa tiene bloqueado el historial, así que no se puede mostrar tu progreso. No se ha perdido.</translation>
    </message>
    <message>
        <source>Some of your progress was damaged, so that part starts again. The history keeps a copy.</source>
        <translation>Parte de tu progreso estaba dañada, así que esa parte empieza de nuevo. El historial conserva una copia.</translation>
    </message>
    <message>
        <source>This match was left unfinished in another window. It carries on here.</source>
        <translation>Esta partida quedó sin terminar en otra ventana. Continúa aquí.</translation>
    </message>
    <message>
        <source>Another program has the history locked, so your scores will be back at the next start.</source>
        <translation>Otro programa tiene bloqueado el historial. Tus resultados volverán la próxima vez que abras Coin Games.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>The history was replaced by another copy, which is now in use. The last changes to the earlier one are kept in {path}</source>
        <translation>El historial se reemplazó por otra copia, que es la que se usa ahora. Los últimos cambios del anterior se conservan en {path}</translation>
    </message>
    <message>
        <source>The history was replaced by another copy, which is now in use.</source>
        <translation>El historial se reemplazó por otra copia, que es la que se usa ahora.</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} is damaged and could not be mended ({cause}).</source>
        <translation>Tus partidas no se están guardando: {path} está dañado y no se pudo reparar ({cause}).</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} is from a newer version of Coin Games, and has been left alone.</source>
        <translation>Tus partidas no se están guardando: {path} es de una versión más nueva de Coin Games y no se ha tocado.</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} cannot be written ({cause}).</source>
        <translation>Tus partidas no se están guardando: no se puede escribir en {path} ({cause}).</translation>
    </message>
    <message>
        <source>Your games are not being saved: {path} could not be used ({cause}), and has been left alone.</source>
        <translation>Tus partidas no se están guardando: {path} no se pudo usar ({cause}) y no se ha tocado.</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>Tu página</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Añadir jugador…</translation>
    </message>
    <message>
        <source>Change your name…</source>
        <translation>Cambiar tu nombre…</translation>
    </message>
    <message>
        <source>Forget me…</source>
        <translation>Olvídame…</translation>
    </message>
    <message>
        <source>Delete this player…</source>
        <translation>Borrar este jugador…</translation>
    </message>
    <message>
        <source>Click to rename the class</source>
        <translation>Haz clic para renombrar la clase</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Open another class</source>
        <translation>Abrir otra clase</translation>
    </message>
    <message>
        <source>giving answers to another pupil</source>
        <translation>dar respuestas a otro alumno</translation>
    </message>
    <message>
        <source>correcting a sequence</source>
        <translation>corregir una secuencia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undone: {edit}.</source>
        <translation>Deshecho: {edit}.</translation>
    </message>
    <message>
        <source>There is nothing to undo here.</source>
        <translation>Aquí no hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Redone: {edit}.</source>
        <translation>Rehecho: {edit}.</translation>
    </message>
    <message>
        <source>There is nothing to redo here.</source>
        <translation>Aquí no hay nada que rehacer.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Borrar clase</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>Otras clases</translation>
    </message>
    <message>
        <source>“{name}” will be gone for good, with its pupils and their results.</source>
        <translation>«{name}» se borrará para siempre, con sus alumnos y sus resultados.</translation>
    </message>
    <message>
        <source>Delete this class?</source>
        <translation>¿Borrar esta clase?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>The pupils of this class</source>
        <translation>Los alumnos de esta clase</translation>
    </message>
    <message>
        <source>— missing —</source>
        <translation>— falta —</translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>La verdad</translation>
    </message>
    <message>
        <source>{switches} {run} can’t be right: with {switches} switches, the longest run is {low} to {high}.</source>
        <translation>{switches} {run} no puede ser: con {switches} cambios, la racha más larga va de {low} a {high}.</translation>
    </message>
    <message>
        <source>Are your tosses real or fake? Keep it secret!</source>
        <translation>¿Tus lanzamientos son reales o falsos? ¡Es un secreto!</translation>
    </message>
    <message>
        <source>Enter your tosses, in order.</source>
        <translation>Escribe tus lanzamientos, en orden.</translation>
    </message>
    <message>
        <source>Some toss a coin, and some make it up. Can the class tell which?</source>
        <translation>Unos lanzan una moneda y otros se lo inventan. ¿Sabrá la clase quiénes?</translation>
    </message>
    <message>
        <source>How and when</source>
        <translation>Cómo y cuándo</translation>
    </message>
    <message>
        <source>Give to another pupil</source>
        <translation>Dar a otro alumno</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>Secuencia quitada. Recupérala con Deshacer.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>Press Space to say what the selected columns hold.</source>
        <translation>Pulsa Espacio para indicar qué hay en las columnas elegidas.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Read the selected cells</source>
        <translation>Leer las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Read the whole table</source>
        <translation>Leer toda la tabla</translation>
    </message>
    <message>
        <source>First drag over the cells that hold the tosses, or use Shift and the arrow keys.</source>
        <translation>Primero arrastra sobre las celdas con las tiradas, o usa Mayús y las flechas.</translation>
    </message>
    <message>
        <source>Which of these is your class?</source>
        <translation>¿Cuál de estas es tu clase?</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Dejarlo como está</translation>
    </message>
    <message>
        <source>Read it another way</source>
        <translation>Leer de otra forma</translation>
    </message>
    <message>
        <source>Add all sheets</source>
        <translation>Añadir todas las hojas</translation>
    </message>
    <message>
        <source>Add this sheet only</source>
        <translation>Añadir solo esta hoja</translation>
    </message>
    <message>
        <source>Sheets to add</source>
        <translation>Hojas que se añaden</translation>
    </message>
    <message>
        <source>Which digit is heads?</source>
        <translation>¿Qué cifra es cara?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Which answer means real?</source>
        <translation>¿Cuál significa real?</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Nothing has been added yet, and your corrections will be lost.</source>
        <translation>Aún no se ha añadido nada, y tus correcciones se perderán.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Show names and answers</source>
        <translation>Mostrar nombres y respuestas</translation>
    </message>
    <message>
        <source>Hide names and answers</source>
        <translation>Ocultar nombres y respuestas</translation>
    </message>
    <message>
        <source>What will be added</source>
        <translation>Lo que se añadirá</translation>
    </message>
    <message>
        <source>Nothing can be added yet. The notes below say why.</source>
        <translation>Aún no se puede añadir nada. Las notas de abajo dicen por qué.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} sequences</source>
        <translation>
            <numerusform>Añadir {n} secuencia</numerusform>
            <numerusform>Añadir {n} secuencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences were found.</source>
        <translation>
            <numerusform>Se encontró {n} secuencia.</numerusform>
            <numerusform>Se encontraron {n} secuencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Hoja {number}</translation>
    </message>
    <message>
        <source>{digit} is heads</source>
        <translation>{digit} es cara</translation>
    </message>
    <message>
        <source>“{text}” means real</source>
        <translation>«{text}» significa real</translation>
    </message>
    <message>
        <source>{name}: {details}. It begins {start}</source>
        <translation>{name}: {details}. Empieza con {start}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>{place} ›</source>
        <translation>{place} ›</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Línea {number}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Todas las líneas</translation>
    </message>
    <message>
        <source>True answer</source>
        <translation>La verdad</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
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
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Western letters (Mac)</source>
        <translation>Occidental (Mac)</translation>
    </message>
    <message>
        <source>Western letters (DOS)</source>
        <translation>Occidental (DOS)</translation>
    </message>
    <message>
        <source>Central European letters</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic letters</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Turkish letters</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Cyrillic letters</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek letters</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew letters</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Nothing names the sequences, so the table was read along its longer side. Please check it.</source>
        <translation>Las secuencias no tienen nombre, así que la tabla se leyó por su lado más largo. Compruébalo.</translation>
    </message>
    <message>
        <source>The tables on this sheet differ, and each was read in its own way.</source>
        <translation>Las tablas de esta hoja son distintas, y cada una se leyó a su manera.</translation>
    </message>
    <message>
        <source>Each row is one sequence.</source>
        <translation>Cada fila es una secuencia.</translation>
    </message>
    <message>
        <source>The sequences run down the columns.</source>
        <translation>Las secuencias bajan por las columnas.</translation>
    </message>
    <message>
        <source>Each row holds more than one sequence.</source>
        <translation>Cada fila tiene más de una secuencia.</translation>
    </message>
    <message>
        <source>Each block of rows is one sequence.</source>
        <translation>Cada bloque de filas es una secuencia.</translation>
    </message>
    <message>
        <source>All the rows together are one sequence.</source>
        <translation>Todas las filas juntas son una secuencia.</translation>
    </message>
    <message>
        <source>Along rows</source>
        <translation>Por filas</translation>
    </message>
    <message>
        <source>Down columns</source>
        <translation>Por columnas</translation>
    </message>
    <message>
        <source>Several in a row</source>
        <translation>Varias por fila</translation>
    </message>
    <message>
        <source>In blocks</source>
        <translation>Por bloques</translation>
    </message>
    <message>
        <source>All as one</source>
        <translation>Todo en una</translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences of {length} tosses</source>
        <translation>
            <numerusform>{n} secuencia de {length} tiradas</numerusform>
            <numerusform>{n} secuencias de {length} tiradas</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is neither text nor a workbook. Copy what is in it, and paste that.</source>
        <translation>Este archivo no es texto ni un libro de cálculo. Copia su contenido y pégalo.</translation>
    </message>
    <message>
        <source>This zip or workbook is damaged or has a password. Unpack it, or save it as CSV.</source>
        <translation>Este zip o libro de cálculo está dañado o tiene contraseña. Descomprímelo o guárdalo como CSV.</translation>
    </message>
    <message>
        <source>This file holds over {size} MB, which is the limit.</source>
        <translation>Este archivo contiene más de {size} MB, que es el límite.</translation>
    </message>
    <message>
        <source>The name on line {line} has over {most} letters.</source>
        <translation>El nombre de la línea {line} tiene más de {most} letras.</translation>
    </message>
    <message>
        <source>No names were found. Put them in a column titled Name, or one on each line.</source>
        <translation>No se encontraron nombres. Ponlos en una columna titulada Nombre, o uno en cada línea.</translation>
    </message>
    <message>
        <source>There are no sequences here, only totals or other numbers. Each toss is needed, in order.</source>
        <translation>Aquí no hay secuencias, solo totales u otros números. Hace falta cada tirada, en orden.</translation>
    </message>
    <message>
        <source>The table does not show how it is meant. Pick a way, or select the cells with tosses.</source>
        <translation>La tabla no muestra cómo hay que leerla. Elige una forma, o selecciona las celdas con las tiradas.</translation>
    </message>
    <message>
        <source>Line {line} has tosses apart from the rest. Move them, select the cells to read, or go on without them.</source>
        <translation>La línea {line} tiene tiradas apartadas del resto. Muévelas, selecciona las celdas que hay que leer, o sigue sin ellas.</translation>
    </message>
    <message>
        <source>Two long strings were joined. If they are two sequences, put a comma between them.</source>
        <translation>Se unieron dos cadenas largas. Si son dos secuencias, pon una coma entre ellas.</translation>
    </message>
    <message>
        <source>The tosses of “{text}” stand in two tables, and count once.</source>
        <translation>Las tiradas de «{text}» están en dos tablas, y cuentan una vez.</translation>
    </message>
    <message>
        <source>Read as a chat: each message with tosses is one sequence.</source>
        <translation>Leído como un chat: cada mensaje con lanzamientos es una secuencia.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx or CSV, or paste its cells.</source>
        <translation>Este es un libro binario (.xlsb). Guárdalo como .xlsx o CSV, o pega sus celdas.</translation>
    </message>
    <message>
        <source>The sheet “{text}” seems to hold tosses too, and was not read.</source>
        <translation>La hoja «{text}» también parece tener lanzamientos, y no se leyó.</translation>
    </message>
    <message>
        <source>Something on the sheet “{text}” is unclear. Choose that sheet to see it.</source>
        <translation>Algo no está claro en la hoja «{text}». Elige esa hoja para verlo.</translation>
    </message>
    <message>
        <source>“{text}” was read as heads, as the file says.</source>
        <translation>«{text}» se leyó como cara, como dice el archivo.</translation>
    </message>
    <message>
        <source>“{text}” sent tosses more than once. Each message is a sequence of its own.</source>
        <translation>«{text}» envió lanzamientos más de una vez. Cada mensaje es una secuencia aparte.</translation>
    </message>
    <message>
        <source>The message “{text}” holds no sequence, and was skipped.</source>
        <translation>El mensaje «{text}» no tiene ninguna secuencia y se omitió.</translation>
    </message>
    <message>
        <source>{cause} Double-click the cell to correct it.</source>
        <translation>{cause} Haz doble clic en la celda para corregirla.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Escribe primero tu nombre.</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>Escribe un número entero de {low} a {high}.</translation>
    </message>
    <message>
        <source>Pick one first.</source>
        <translation>Elige primero una opción.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses are still missing.</source>
        <translation>
            <numerusform>Aún falta {n} lanzamiento.</numerusform>
            <numerusform>Aún faltan {n} lanzamientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the boxes are full.</source>
        <translation>Todas las casillas están llenas.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses</source>
        <translation>
            <numerusform>{n} tirada</numerusform>
            <numerusform>{n} tiradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · real</source>
        <translation>
            <numerusform>{n} tirada · real</numerusform>
            <numerusform>{n} tiradas · real</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · fake</source>
        <translation>
            <numerusform>{n} tirada · falsa</numerusform>
            <numerusform>{n} tiradas · falsa</numerusform>
        </translation>
    </message>
    <message>
        <source>The file could not be opened: {cause}.</source>
        <translation>No se pudo abrir el archivo: {cause}.</translation>
    </message>
    <message>
        <source>This file is not a workbook, or it is damaged or has a password. Save it as CSV, or paste its cells.</source>
        <translation>Este archivo no es una hoja de cálculo, o está dañado o tiene contraseña. Guárdalo como CSV o pega sus celdas.</translation>
    </message>
    <message>
        <source>This workbook is too large. The limit is {tosses} tosses in {cells} cells.</source>
        <translation>Esta hoja de cálculo es demasiado grande. El límite es de {tosses} tiradas en {cells} celdas.</translation>
    </message>
    <message>
        <source>That is more than {most} tosses, which is the limit.</source>
        <translation>Son más de {most} tiradas, que es el límite.</translation>
    </message>
    <message>
        <source>Read this way, that is more than {most} sequences, which is the limit.</source>
        <translation>Leído así, son más de {most} secuencias, que es el límite.</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>No contiene nada.</translation>
    </message>
    <message>
        <source>No tosses were found. Write them as H and T, heads and tails, or 1 and 0.</source>
        <translation>No se encontraron tiradas. Escríbelas como C y X, cara y cruz, o 1 y 0.</translation>
    </message>
    <message>
        <source>Line {line} has too few tosses, and spaces do not show whose is missing. Use commas or tabs.</source>
        <translation>A la línea {line} le faltan tiradas, y con espacios no se sabe de quién. Usa comas o tabuladores.</translation>
    </message>
    <message>
        <source>This is a Word file or another text document. Copy the table in it and paste it.</source>
        <translation>Es un archivo de Word u otro documento de texto. Copia su tabla y pégala.</translation>
    </message>
    <message>
        <source>Cell {cell} lies far from the rest. Delete it, or copy the table and paste it.</source>
        <translation>La celda {cell} está muy lejos de las demás. Bórrala, o copia la tabla y pégala.</translation>
    </message>
    <message>
        <source>Row {row} has an impossible date or duration. Delete it, or save the file as CSV.</source>
        <translation>La fila {row} tiene una fecha o duración imposible. Bórrala o guarda el archivo como CSV.</translation>
    </message>
    <message>
        <source>A spreadsheet took the tosses for numbers and dropped their first zeros. Enter them as H and T.</source>
        <translation>Una hoja de cálculo tomó los lanzamientos por números y quitó los ceros iniciales. Escríbelos como H y T.</translation>
    </message>
    <message>
        <source>Two columns look like a tally, but which is heads? Title them Heads and Tails in the file.</source>
        <translation>Dos columnas parecen un recuento, pero ¿cuál es cara? Titúlalas Cara y Cruz en el archivo.</translation>
    </message>
    <message>
        <source>Is 0 or 1 heads? The file’s key is unclear. Choose above.</source>
        <translation>¿Cara es 0 o 1? La clave del archivo no está clara. Elige arriba.</translation>
    </message>
    <message>
        <source>A spreadsheet took “{text}” for a number and lost tosses. Enter them again as H and T.</source>
        <translation>Una hoja de cálculo tomó «{text}» por un número y perdió tiradas. Escríbelas de nuevo como C y X.</translation>
    </message>
    <message>
        <source>“{text}” has “{letter}” at place {place}, which is not a toss.</source>
        <translation>«{text}» tiene «{letter}» en la posición {place}, y eso no es una tirada.</translation>
    </message>
    <message>
        <source>“{text}” is not a toss.</source>
        <translation>«{text}» no es una tirada.</translation>
    </message>
    <message>
        <source>“{text}” is written another way than the tosses before it.</source>
        <translation>«{text}» no está escrito como las tiradas anteriores.</translation>
    </message>
    <message>
        <source>“{text}” is unlike the other tosses. Is it a total?</source>
        <translation>«{text}» no se parece a las demás tiradas. ¿Es un total?</translation>
    </message>
    <message>
        <source>“{text}” has no tosses.</source>
        <translation>«{text}» no tiene tiradas.</translation>
    </message>
    <message>
        <source>Some letters of “{text}” could not be read. Try another encoding.</source>
        <translation>No se pudieron leer algunas letras de «{text}». Prueba otra codificación.</translation>
    </message>
    <message>
        <source>All digits after the 15th are 0. A spreadsheet may have rounded them away.</source>
        <translation>Después del dígito 15 todos son 0. Puede que una hoja de cálculo los redondeara.</translation>
    </message>
    <message>
        <source>An empty cell among the tosses was skipped.</source>
        <translation>Se saltó una celda vacía entre las tiradas.</translation>
    </message>
    <message>
        <source>“{text}” was read as tosses. If it is part of a name, add a colon.</source>
        <translation>«{text}» se leyó como tiradas. Si es parte de un nombre, añade dos puntos.</translation>
    </message>
    <message>
        <source>“{text}” says neither real nor fake, so the answer is left open.</source>
        <translation>«{text}» no dice real ni falsa, así que la respuesta queda abierta.</translation>
    </message>
    <message>
        <source>Yes, true and 1 were taken to mean a real coin.</source>
        <translation>Sí, verdadero y 1 se entendieron como moneda real.</translation>
    </message>
    <message>
        <source>“{text}” was skipped as a title or a total.</source>
        <translation>«{text}» se saltó por parecer un título o un total.</translation>
    </message>
    <message>
        <source>No sequence was found in “{text}”.</source>
        <translation>No se encontró ninguna secuencia en «{text}».</translation>
    </message>
    <message>
        <source>{name}: {cause} Double-click the cell to correct it.</source>
        <translation>{name}: {cause} Haz doble clic en la celda para corregirla.</translation>
    </message>
    <message numerus="yes">
        <source>{n} left out. The first: {cause}</source>
        <translation>
            <numerusform>Queda fuera: {cause}</numerusform>
            <numerusform>Quedan fuera {n}. La primera: {cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line {line} and {n} more</source>
        <translation>
            <numerusform>Línea {line} y {n} más</numerusform>
            <numerusform>Línea {line} y {n} más</numerusform>
        </translation>
    </message>
    <message>
        <source>Fake or real?</source>
        <translation>¿Falsa o real?</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Real</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>F</source>
        <comment>the key for Fake</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Take those again</source>
        <translation>Volver a añadirlas</translation>
    </message>
    <message>
        <source>The name is unclear</source>
        <translation>El nombre no está claro</translation>
    </message>
    <message>
        <source>No hand-ins were found</source>
        <translation>No se encontraron entregas</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Para {name}</translation>
    </message>
    <message>
        <source>Which class are they for?</source>
        <translation>¿Para qué clase son?</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasa</translation>
    </message>
    <message numerus="yes">
        <source>Sort out {n} names</source>
        <translation>
            <numerusform>Aclarar {n} nombre</numerusform>
            <numerusform>Aclarar {n} nombres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} answers</source>
        <translation>
            <numerusform>Añadir {n} respuesta</numerusform>
            <numerusform>Añadir {n} respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nada que añadir</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Vote on more</source>
        <translation>Votar más</translation>
    </message>
    <message>
        <source>We say real</source>
        <translation>Decimos real</translation>
    </message>
    <message>
        <source>Nobody scores: that needs the truth, and an answer from both sides.</source>
        <translation>Nadie puntúa: hacen falta la verdad y una respuesta de cada lado.</translation>
    </message>
    <message>
        <source>Both are right.</source>
        <translation>Los dos aciertan.</translation>
    </message>
    <message>
        <source>Both were wrong.</source>
        <translation>Los dos han fallado.</translation>
    </message>
    <message>
        <source>A point for the class.</source>
        <translation>Un punto para la clase.</translation>
    </message>
    <message>
        <source>A point for the Oracle.</source>
        <translation>Un punto para el Oráculo.</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Ver el marcador</translation>
    </message>
    <message>
        <source>It was real</source>
        <translation>Era real</translation>
    </message>
    <message>
        <source>The vote needs a few whole sheets. Type some, or paste the hand-ins here.</source>
        <translation>La votación necesita algunas fichas enteras. Escribe algunas o pega aquí las entregas.</translation>
    </message>
    <message>
        <source>Show me some tosses.</source>
        <translation>Enseñadme unas tiradas.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>¿De quién?</translation>
    </message>
    <message>
        <source>Sequence {number} of {total}, picked from our {all}. Real or fake? Hands up!</source>
        <translation>Secuencia {number} de {total}, elegida entre nuestras {all}. ¿Real o falsa? ¡Manos arriba!</translation>
    </message>
    <message>
        <source>Sequence {number} of {total}. Real or fake? Hands up!</source>
        <translation>Secuencia {number} de {total}. ¿Real o falsa? ¡Manos arriba!</translation>
    </message>
    <message>
        <source>We say fake</source>
        <translation>Decimos falsa</translation>
    </message>
    <message>
        <source>The answers are in. What is the truth?</source>
        <translation>Ya están las respuestas. ¿Cuál es la verdad?</translation>
    </message>
    <message>
        <source>Whoever wrote these tosses: unfold your sheet. Was it real?</source>
        <translation>Quien escribió estas tiradas, que desdoble su ficha. ¿Eran reales?</translation>
    </message>
    <message>
        <source>It was fake</source>
        <translation>Era falsa</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Ver la verdad</translation>
    </message>
    <message>
        <source>Next sequence</source>
        <translation>Otra secuencia</translation>
    </message>
    <message>
        <source>Type a sheet</source>
        <translation>Escribir una ficha</translation>
    </message>
    <message>
        <source>Correct the sheet</source>
        <translation>Corregir la ficha</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Nombre, si quieres</translation>
    </message>
    <message>
        <source>Truth: ask in the lesson</source>
        <translation>Verdad: preguntar en la lección</translation>
    </message>
    <message>
        <source>Truth: real</source>
        <translation>Verdad: real</translation>
    </message>
    <message>
        <source>Truth: fake</source>
        <translation>Verdad: falsa</translation>
    </message>
    <message>
        <source>Add the sheet</source>
        <translation>Añadir la ficha</translation>
    </message>
    <message>
        <source>Type the tosses, then press Enter.</source>
        <translation>Escribe las tiradas y pulsa Enter.</translation>
    </message>
    <message>
        <source>The tosses that you typed have not been added yet.</source>
        <translation>Las tiradas que has escrito aún no se han añadido.</translation>
    </message>
    <message>
        <source>Type the tosses first. Escape goes back.</source>
        <translation>Escribe primero las tiradas. Con Escape vuelves atrás.</translation>
    </message>
    <message numerus="yes">
        <source>That is {n} tosses, not 100. Correct it, or press Enter again to keep it.</source>
        <translation>
            <numerusform>Es {n} tirada, no 100. Corrígelo, o pulsa Enter otra vez.</numerusform>
            <numerusform>Son {n} tiradas, no 100. Corrígelo, o pulsa Enter otra vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sheet of {n} tosses was added.</source>
        <translation>
            <numerusform>Se ha añadido una ficha de {n} tirada.</numerusform>
            <numerusform>Se ha añadido una ficha de {n} tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is in already. Nothing has changed.</source>
        <translation>Eso ya estaba. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Sheets so far: {count}. Type the next, or go back.</source>
        <translation>Fichas hasta ahora: {count}. Escribe la siguiente o vuelve atrás.</translation>
    </message>
    <message>
        <source>“{key}” is not a toss. It was left out after toss {number}.</source>
        <translation>«{key}» no es una tirada. Se omitió tras la tirada {number}.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>After toss {number}: {side}</source>
        <translation>Tras la tirada {number}: {side}</translation>
    </message>
    <message>
        <source>Before the first toss</source>
        <translation>Antes de la primera tirada</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>Lo que hemos encontrado</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Sequence {number}</source>
        <translation>Secuencia {number}</translation>
    </message>
    <message>
        <source>1. Fill in 100 tosses</source>
        <translation>1. Anota 100 tiradas</translation>
    </message>
    <message>
        <source>Your teacher will tell you in secret which to do: toss a real coin, or make the tosses up so that they look real. Write {heads} for heads and {tails} for tails, along each line from left to right.</source>
        <translation>Tu profe te dirá en secreto qué hacer: lanzar una moneda real o inventar las tiradas para que parezcan reales. Escribe {heads} para cara y {tails} para cruz, línea por línea y de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Read all the lines as one: runs and switches go on across lines. If a line ends {end} and the next starts {start}, that is a run of 5.</source>
        <translation>Lee todas las líneas como una sola: las rachas y los cambios siguen de una línea a otra. Si una línea acaba en {end} y la siguiente empieza por {start}, es una racha de 5.</translation>
    </message>
    <message>
        <source>2. Count</source>
        <translation>2. Cuenta</translation>
    </message>
    <message>
        <source>A switch is a change of side. A run is a streak of one side. {example} has 2 switches, and its longest run is 3.</source>
        <translation>Un cambio es pasar de un lado al otro. Una racha es el mismo lado seguido. {example} tiene 2 cambios y su racha más larga es de 3.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>Coins usually make {low} to {high} switches.</source>
        <translation>Las monedas suelen hacer de {low} a {high} cambios.</translation>
    </message>
    <message>
        <source>A coin’s longest run is usually {low} to {high}.</source>
        <translation>La racha más larga de una moneda suele ser de {low} a {high}.</translation>
    </message>
    <message>
        <source>3. Tick one, then fold it back along the dashes</source>
        <translation>3. Marca una y dobla hacia atrás por la línea discontinua</translation>
    </message>
    <message>
        <source>Real: I tossed a coin</source>
        <translation>Real: lancé una moneda</translation>
    </message>
    <message>
        <source>Fake: I made them up</source>
        <translation>Falsa: las inventé</translation>
    </message>
    <message>
        <source>Tell half the class, in secret, to toss a coin, and the rest to invent. Pupils write 100 tosses.</source>
        <translation>Di en secreto a media clase que lance una moneda, y al resto que invente. Todos anotan 100 tiradas.</translation>
    </message>
    <message>
        <source>Pupils count, tick their answer and fold it back. Meanwhile borrow two to four sheets: “Type a sheet”.</source>
        <translation>Los alumnos cuentan, marcan su respuesta y la doblan. Mientras, toma de dos a cuatro fichas: «Escribir una ficha».</translation>
    </message>
    <message>
        <source>For each sequence take a show of hands, press its key, hear the Oracle, and ask for the truth.</source>
        <translation>Para cada secuencia, votad a mano alzada, pulsa la tecla, escuchad al Oráculo y pregunta la verdad.</translation>
    </message>
    <message>
        <source>Those who tossed call out switches and longest run, as in 48 7. Then those who invented.</source>
        <translation>Quienes lanzaron dicen sus cambios y su racha más larga, como 48 7. Después, quienes inventaron.</translation>
    </message>
    <message>
        <source>Pupils count each row’s dots outside the usual range. Ask if that could be luck, then reveal.</source>
        <translation>Los alumnos cuentan en cada fila los puntos fuera del rango habitual. Pregunta si puede ser azar y revela.</translation>
    </message>
    <message>
        <source>Ask: would it be fair to punish somebody for an unusual count? Then reveal the findings.</source>
        <translation>Pregunta: ¿sería justo castigar a alguien por un recuento raro? Después revela las conclusiones.</translation>
    </message>
    <message>
        <source>In 100 tosses, at least 9 coins in 10 make {low} to {high} switches. At least 9 in 10 have a longest run of {shortest} to {longest}.</source>
        <translation>En 100 tiradas, al menos 9 de cada 10 monedas hacen de {low} a {high} cambios. En al menos 9 de cada 10, la racha más larga es de {shortest} a {longest}.</translation>
    </message>
    <message>
        <source>Pupils learn that chance makes longer runs than people expect, and that evidence is not proof.</source>
        <translation>La clase aprende que el azar hace rachas más largas de lo que se espera, y que un indicio no es una prueba.</translation>
    </message>
    <message>
        <source>You need a projector, a worksheet for each pupil, and coins for half the class.</source>
        <translation>Necesitas un proyector, una ficha por persona y monedas para media clase.</translation>
    </message>
    <message>
        <source>In a computer room, pupils hand in their tosses instead. Paste those, and nobody needs to call out.</source>
        <translation>En el aula de informática, los alumnos entregan sus tiradas. Pégalas, y nadie tendrá que decir sus números.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>People who invent tosses tend to switch more often, and to stop their runs sooner. Yours may not.</source>
        <translation>Quien inventa tiradas suele cambiar más y cortar antes las rachas. Puede que tu clase no.</translation>
    </message>
    <message>
        <source>Some honest coins land outside the usual range. An unusual count is evidence, not proof.</source>
        <translation>Algunas monedas reales caen fuera de lo habitual. Un recuento raro es un indicio, no una prueba.</translation>
    </message>
    <message>
        <source>A plan for 45 minutes</source>
        <translation>Un plan para 45 minutos</translation>
    </message>
    <message>
        <source>The truth: {truth}.</source>
        <translation>La verdad: {truth}.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Toss a coin 100 times. Write down just what it shows, even if it looks odd.</source>
        <translation>Lanza una moneda 100 veces. Anota justo lo que salga, aunque parezca raro.</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Falsa</translation>
    </message>
    <message>
        <source>Make up 100 tosses, with no coin. Try to make them look real.</source>
        <translation>Inventa 100 tiradas, sin moneda. Intenta que parezcan reales.</translation>
    </message>
    <message>
        <source>Your teacher tells you in secret which to do. Keep it to yourself!</source>
        <translation>Tu profe te dirá en secreto qué hacer. ¡No lo cuentes!</translation>
    </message>
    <message>
        <source>Here there are {switches} switches, and the longest run is {run}.</source>
        <translation>Aquí hay {switches} cambios, y la racha más larga es de {run}.</translation>
    </message>
    <message>
        <source>Count your switches and your longest run. Both go on across lines.</source>
        <translation>Cuenta tus cambios y tu racha más larga. Los dos siguen de una línea a otra.</translation>
    </message>
    <message>
        <source>{what} in {length} tosses</source>
        <translation>{what} en {length} tiradas</translation>
    </message>
    <message numerus="yes">
        <source>{n} sheets are left out: too short, or miscounted.</source>
        <translation>
            <numerusform>Falta {n} ficha: muy corta o mal contada.</numerusform>
            <numerusform>Faltan {n} fichas: muy cortas o mal contadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfold your sheets. If yours is real, call out your switches, then your longest run.</source>
        <translation>Desdoblad las fichas. Si la tuya es real, di tus cambios y luego tu racha más larga.</translation>
    </message>
    <message>
        <source>If yours is fake, call out your switches, then your longest run.</source>
        <translation>Si la tuya es falsa, di tus cambios y luego tu racha más larga.</translation>
    </message>
    <message>
        <source>Not if it is in the computer already.</source>
        <translation>Salvo que ya esté en el ordenador.</translation>
    </message>
    <message>
        <source>Fakes outside the usual range: {count} of {all}. Coins would give about {luck}.</source>
        <translation>Falsas fuera del rango habitual: {count} de {all}. Con monedas serían unas {luck}.</translation>
    </message>
    <message>
        <source>Outside the usual range: {count} of {all}. Coins would give about {luck}.</source>
        <translation>Fuera del rango habitual: {count} de {all}. Con monedas serían unas {luck}.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes switch more than our coins.</source>
        <translation>Pero, en conjunto, nuestras falsas cambian más que nuestras monedas.</translation>
    </message>
    <message>
        <source>Our sheets are counted already. Call out only if yours is {truth} and on paper.</source>
        <translation>Nuestras fichas ya están contadas. Habla solo si la tuya es {truth} y está en papel.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes switch less than our coins.</source>
        <translation>Pero, en conjunto, nuestras falsas cambian menos que nuestras monedas.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes have longer runs than our coins.</source>
        <translation>Pero, en conjunto, nuestras falsas tienen rachas más largas que nuestras monedas.</translation>
    </message>
    <message>
        <source>Yet as a group, our fakes have shorter runs than our coins.</source>
        <translation>Pero, en conjunto, nuestras falsas tienen rachas más cortas que nuestras monedas.</translation>
    </message>
    <message>
        <source>Luck alone could put that many outside.</source>
        <translation>El azar por sí solo podría dejar tantas fuera.</translation>
    </message>
    <message>
        <source>Luck seldom does that. Some were miscounted, or made up.</source>
        <translation>El azar rara vez hace eso. Algunas están mal contadas o inventadas.</translation>
    </message>
    <message>
        <source>Our fakers switch too often.</source>
        <translation>Quienes inventan cambian demasiado.</translation>
    </message>
    <message>
        <source>Our fakers’ runs are too long.</source>
        <translation>Nuestras rachas inventadas son demasiado largas.</translation>
    </message>
    <message>
        <source>Our fakers switch too seldom.</source>
        <translation>Quienes inventan cambian demasiado poco.</translation>
    </message>
    <message>
        <source>Our fakers’ runs are too short.</source>
        <translation>Nuestras rachas inventadas son demasiado cortas.</translation>
    </message>
    <message>
        <source>Our fakers miss on both sides.</source>
        <translation>Nuestras secuencias falsas fallan por los dos lados.</translation>
    </message>
    <message>
        <source>How many of each row are outside? Could that be luck?</source>
        <translation>¿Cuántas quedan fuera en cada fila? ¿Puede ser azar?</translation>
    </message>
    <message>
        <source>No counts are in yet.</source>
        <translation>Aún no hay recuentos.</translation>
    </message>
    <message>
        <source>More of our real sheets are outside than luck explains, so check their counts.</source>
        <translation>Quedan fuera más fichas reales de las que explica el azar: revisad sus recuentos.</translation>
    </message>
    <message>
        <source>Real sheets outside a usual range: {count} of {all}.</source>
        <translation>Fichas reales fuera de un rango habitual: {count} de {all}.</translation>
    </message>
    <message>
        <source>Even {share} of honest coins have unusual switches.</source>
        <translation>Incluso entre las monedas honradas, {share} tiene un número raro de cambios.</translation>
    </message>
    <message>
        <source>No. An unusual count is evidence, not proof.</source>
        <translation>No. Un recuento raro es un indicio, no una prueba.</translation>
    </message>
    <message>
        <source>If a sheet has an unusual count, does that prove that it is fake?</source>
        <translation>Si una ficha tiene un recuento raro, ¿demuestra eso que es falsa?</translation>
    </message>
    <message>
        <source>Real {real}, fake {fake}</source>
        <translation>Real {real}; falsa {fake}</translation>
    </message>
    <message>
        <source>(dots are fake, rings real; with medians)</source>
        <translation>(los puntos son falsas; los aros, reales; con medianas)</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>El Oráculo</translation>
    </message>
    <message>
        <source>Tells real tosses from fake.</source>
        <translation>Distingue las tiradas reales de las falsas.</translation>
    </message>
    <message>
        <source>Do not feel bad. I have studied a great many people.</source>
        <translation>No se sientan mal. He estudiado a muchísima gente.</translation>
    </message>
    <message>
        <source>So many eyes, and I have only one.</source>
        <translation>Tantos ojos, y yo solo tengo uno.</translation>
    </message>
    <message>
        <source>We see alike, you and I.</source>
        <translation>Ustedes y yo vemos igual.</translation>
    </message>
    <message>
        <source>A real coin, or made up? You first.</source>
        <translation>¿Moneda real o invento? Ustedes primero.</translation>
    </message>
    <message>
        <source>Ask {name}. Was it real?</source>
        <translation>Pregunten a {name}. ¿Era real?</translation>
    </message>
    <message>
        <source>That was a close one, and I guessed wrong.</source>
        <translation>Estaba muy reñido, y me equivoqué.</translation>
    </message>
    <message>
        <source>A coin almost never does that. Was it written down right?</source>
        <translation>Una moneda casi nunca hace eso. ¿Está bien anotado?</translation>
    </message>
    <message>
        <source>Well made. It fooled me.</source>
        <translation>Bien hecha. Me engañó.</translation>
    </message>
    <message>
        <source>An honest coin, and I doubted it.</source>
        <translation>Una moneda honrada, y dudé de ella.</translation>
    </message>
    <message>
        <source>The class says: {vote}. The Oracle says: {call}.</source>
        <translation>La clase dice: {vote}. El Oráculo dice: {call}.</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <translation>Mmm…</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>La clase dice</translation>
    </message>
    <message>
        <source>The Oracle says</source>
        <translation>El Oráculo dice</translation>
    </message>
    <message>
        <source>{right} of {all} right</source>
        <translation>Aciertos: {right} de {all}</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Ver nombres</translation>
    </message>
    <message>
        <source>Save report (PDF)</source>
        <translation>Guardar informe (PDF)</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Ocultar nombres</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Compare classes</source>
        <translation>Comparar clases</translation>
    </message>
    <message>
        <source>Back to my class</source>
        <translation>Volver a mi clase</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>Print and export</source>
        <translation>Imprimir y exportar</translation>
    </message>
    <message>
        <source>Simulated pupil {number}</source>
        <translation>Alumno simulado {number}</translation>
    </message>
    <message>
        <source>Start this lesson again?</source>
        <translation>¿Empezar de nuevo esta lección?</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>Save worksheet (PDF)</source>
        <translation>Guardar ficha (PDF)</translation>
    </message>
    <message>
        <source>{lesson} - worksheet</source>
        <translation>{lesson} - ficha</translation>
    </message>
    <message>
        <source>Save plan (PDF)</source>
        <translation>Guardar plan (PDF)</translation>
    </message>
    <message>
        <source>{lesson} - plan</source>
        <translation>{lesson} - plan de clase</translation>
    </message>
    <message>
        <source>The workbook has names, answers, the plot and the findings. The report has no names.</source>
        <translation>El libro lleva nombres, respuestas, el gráfico y las conclusiones. El informe no lleva nombres.</translation>
    </message>
    <message>
        <source>The class’s results</source>
        <translation>Los resultados de la clase</translation>
    </message>
    <message>
        <source>For the printer</source>
        <translation>Para imprimir</translation>
    </message>
    <message>
        <source>A worksheet for the pupils, and a plan with timings and answers for you.</source>
        <translation>Una ficha para los alumnos, y un plan con tiempos y respuestas para ti.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Sample class (simulated)</source>
        <translation>Clase de ejemplo (simulada)</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Empezar la lección</translation>
    </message>
    <message>
        <source>Try a sample class</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>With one computer, print the worksheet and start: pupils call out their numbers. In a computer room they use “I’m a pupil”, and you paste or drop their hand-ins here.</source>
        <translation>Con un ordenador, imprime la ficha y empieza: los alumnos dicen sus números. En el aula de informática cada uno hace su entrega, y tú las pegas o las sueltas aquí.</translation>
    </message>
    <message>
        <source>Clear the answers</source>
        <translation>Borrar las respuestas</translation>
    </message>
    <message>
        <source>Keep the answers</source>
        <translation>Conservar las respuestas</translation>
    </message>
    <message>
        <source>It goes back to its first step. Do you want to keep the class’s answers?</source>
        <translation>Vuelve a su primer paso. ¿Quieres conservar las respuestas de la clase?</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs have answered.</source>
        <translation>
            <numerusform>Ha respondido {n} pareja.</numerusform>
            <numerusform>Han respondido {n} parejas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pupils have answered.</source>
        <translation>
            <numerusform>Ha respondido {n} alumno.</numerusform>
            <numerusform>Han respondido {n} alumnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing.</source>
        <translation>
            <numerusform>Falta {n}.</numerusform>
            <numerusform>Faltan {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Ver el final</translation>
    </message>
    <message>
        <source>Carry on: {number} of {total}</source>
        <translation>Seguir: {number} de {total}</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>So few tosses tell me almost nothing.</source>
        <translation>Tan pocas tiradas no me dicen casi nada.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>{share} sure</source>
        <translation>Seguro al {share}</translation>
    </message>
    <message>
        <source>Very sure is still not certain.</source>
        <translation>Muy seguro no es seguro del todo.</translation>
    </message>
    <message numerus="yes">
        <source>{share} sure still means wrong about {n} times in 100.</source>
        <translation>
            <numerusform>Con un {share} de seguridad, fallo cerca de {n} vez de cada 100.</numerusform>
            <numerusform>Con un {share} de seguridad, fallo unas {n} veces de cada 100.</numerusform>
        </translation>
    </message>
    <message>
        <source>A switch is a change of side. A run is a streak of one side.</source>
        <translation>Un cambio es pasar de un lado al otro. Una racha es un mismo lado seguido.</translation>
    </message>
    <message>
        <source>Fewer than 1 in 100 go that far.</source>
        <translation>Menos de 1 de cada 100 llega a eso.</translation>
    </message>
    <message numerus="yes">
        <source>About {n} in 100 go that far.</source>
        <translation>
            <numerusform>Cerca de {n} de cada 100 llega a eso.</numerusform>
            <numerusform>Unas {n} de cada 100 llegan a eso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heads: {seen}. Coins usually give {low} to {high}.</source>
        <translation>Caras: {seen}. Las monedas suelen dar de {low} a {high}.</translation>
    </message>
    <message>
        <source>Switches: {seen}. Coins usually make {low} to {high}.</source>
        <translation>Cambios: {seen}. Las monedas suelen hacer de {low} a {high}.</translation>
    </message>
    <message>
        <source>Longest run: {seen}. Coins usually reach {low} to {high}.</source>
        <translation>Racha más larga: {seen}. En las monedas suele ser de {low} a {high}.</translation>
    </message>
    <message>
        <source>Still, as a whole it looks real.</source>
        <translation>Aun así, en conjunto parece real.</translation>
    </message>
    <message>
        <source>It could be either. When in doubt, I say real.</source>
        <translation>Podría ser cualquiera. En caso de duda, digo que es real.</translation>
    </message>
    <message>
        <source>A toss matches the one {lag} places before it {times} times in {cases}. For a coin it is about half.</source>
        <translation>Una tirada coincide con la de {lag} puestos antes {times} veces de {cases}. Con una moneda, más o menos la mitad.</translation>
    </message>
    <message>
        <source>No one count stands out, but as a whole it looks made up.</source>
        <translation>Ningún recuento destaca, pero en conjunto parece inventada.</translation>
    </message>
    <message>
        <source>Tosses: {length}  ·  Switches: {switches}  ·  Longest run: {run}</source>
        <translation>Tiradas: {length}  ·  Cambios: {switches}  ·  Racha más larga: {run}</translation>
    </message>
    <message>
        <source>Level at {high}–{low}</source>
        <translation>Empate, {high}–{low}</translation>
    </message>
    <message>
        <source>The class wins, {high}–{low}</source>
        <translation>Gana la clase, {high}–{low}</translation>
    </message>
    <message>
        <source>The Oracle wins, {high}–{low}</source>
        <translation>Gana el Oráculo, {high}–{low}</translation>
    </message>
    <message>
        <source>Right answers out of {out_of}: the class {of_class}, the Oracle {of_oracle}.</source>
        <translation>La clase acertó {of_class} de {out_of}; el Oráculo, {of_oracle}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more classes could not be read.</source>
        <translation>
            <numerusform>No se pudo leer {n} clase más.</numerusform>
            <numerusform>No se pudieron leer {n} clases más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in {name} is damaged. Its file has been left as it is.</source>
        <translation>La clase de {name} está dañada. Su archivo no se ha tocado.</translation>
    </message>
    <message>
        <source>The class in {name} needs a newer Coin Games. Its file has been left as it is.</source>
        <translation>La clase de {name} necesita un Coin Games más nuevo. Su archivo no se ha tocado.</translation>
    </message>
    <message>
        <source>Could not read the class in {name}: {cause}.</source>
        <translation>No se pudo leer la clase de {name}: {cause}.</translation>
    </message>
    <message>
        <source>Could not delete “{name}”: {cause}.</source>
        <translation>No se pudo borrar «{name}»: {cause}.</translation>
    </message>
    <message>
        <source>“{name}” was changed elsewhere, so it has not been deleted. Look at it again first.</source>
        <translation>«{name}» se cambió en otro lugar, así que no se ha borrado. Vuelve a mirarla primero.</translation>
    </message>
    <message>
        <source>“{name}” was deleted elsewhere. You have changed it since, so it is kept.</source>
        <translation>«{name}» se borró en otro lugar. Como la has cambiado después, se conserva.</translation>
    </message>
    <message>
        <source>This class’s file was changed elsewhere. Both are kept, and this one is now “{name}”.</source>
        <translation>El archivo de esta clase se cambió en otro lugar. Se conservan las dos, y esta ahora es «{name}».</translation>
    </message>
    <message>
        <source>renaming the class</source>
        <translation>cambiar el nombre de la clase</translation>
    </message>
    <message>
        <source>changing the class list</source>
        <translation>cambiar la lista de clase</translation>
    </message>
    <message numerus="yes">
        <source>adding {n} answers</source>
        <translation>
            <numerusform>añadir {n} respuesta</numerusform>
            <numerusform>añadir {n} respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removing {n} answers</source>
        <translation>
            <numerusform>quitar {n} respuesta</numerusform>
            <numerusform>quitar {n} respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>one step of the vote</source>
        <translation>un paso de la votación</translation>
    </message>
    <message>
        <source>going to step {number}</source>
        <translation>ir al paso {number}</translation>
    </message>
    <message>
        <source>what was shown in step {number}</source>
        <translation>lo mostrado en el paso {number}</translation>
    </message>
    <message>
        <source>starting the lesson again</source>
        <translation>reiniciar la lección</translation>
    </message>
    <message>
        <source>It starts from how people in general play, and then learns you.</source>
        <translation>Parte de cómo juega la gente en general, y luego aprende de ti.</translation>
    </message>
    <message>
        <source>It was {share} sure that you would pick {move}. {reason}</source>
        <translation>Estaba seguro al {share} de que elegirías {move}. {reason}</translation>
    </message>
    <message>
        <source>Right hunch</source>
        <translation>Intuyó bien</translation>
    </message>
    <message>
        <source>Wrong, or none</source>
        <translation>Mal, o nada</translation>
    </message>
    <message>
        <source>How sure it was, round by round</source>
        <translation>Su seguridad, ronda a ronda</translation>
    </message>
    <message numerus="yes">
        <source>{n} times</source>
        <translation>
            <numerusform>{n} vez</numerusform>
            <numerusform>{n} veces</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {wins}, lost {losses} and tied {ties}.</source>
        <translation>Ganadas: {wins}. Perdidas: {losses}. Empates: {ties}.</translation>
    </message>
    <message>
        <source>These are its throws so far. It picks by pure chance, so no plan beats it and no habit hurts you.</source>
        <translation>Estas son sus jugadas hasta ahora. Como elige al azar, ningún plan le gana y ninguna manía te perjudica.</translation>
    </message>
    <message>
        <source>It has guessed {share} of your choices.</source>
        <translation>Ha adivinado el {share} de tus jugadas.</translation>
    </message>
    <message>
        <source>I have studied many people. None of them was random.</source>
        <translation>He estudiado a mucha gente. Nadie jugaba al azar.</translation>
    </message>
    <message>
        <source>Sit. Choose freely, if you can.</source>
        <translation>Siéntate. Elige libremente, si puedes.</translation>
    </message>
    <message>
        <source>You return. We had not finished.</source>
        <translation>Has vuelto. No habíamos terminado.</translation>
    </message>
    <message>
        <source>The mist thins.</source>
        <translation>La niebla se disipa.</translation>
    </message>
    <message>
        <source>And so it goes.</source>
        <translation>Y así ha de ser.</translation>
    </message>
    <message>
        <source>Another point drifts my way.</source>
        <translation>Otro punto flota hacia mí.</translation>
    </message>
    <message>
        <source>A cloud passed over the glass.</source>
        <translation>Una nube cruzó el cristal.</translation>
    </message>
    <message>
        <source>Enjoy that one.</source>
        <translation>Disfruta ese punto.</translation>
    </message>
    <message>
        <source>Curious.</source>
        <translation>Curioso.</translation>
    </message>
    <message>
        <source>Again, and again, and again.</source>
        <translation>Otra vez, y otra, y otra.</translation>
    </message>
    <message>
        <source>Do you feel watched?</source>
        <translation>¿Sientes que te miran?</translation>
    </message>
    <message>
        <source>How clear the glass is today.</source>
        <translation>Qué claro está hoy el cristal.</translation>
    </message>
    <message>
        <source>The glass has gone cloudy.</source>
        <translation>El cristal se ha nublado.</translation>
    </message>
    <message>
        <source>Who taught you that?</source>
        <translation>¿Quién te enseñó eso?</translation>
    </message>
    <message>
        <source>I did not foresee this.</source>
        <translation>Esto no lo vi venir.</translation>
    </message>
    <message>
        <source>Level again. I only needed time.</source>
        <translation>Empate otra vez. Era cuestión de tiempo.</translation>
    </message>
    <message>
        <source>Level? You were so far behind.</source>
        <translation>¿Empate? Si ibas muy atrás.</translation>
    </message>
    <message>
        <source>One more, and it is written.</source>
        <translation>Uno más, y quedará escrito.</translation>
    </message>
    <message>
        <source>You need just one. I feel a crack in the glass.</source>
        <translation>Solo te falta uno. Siento una grieta en el cristal.</translation>
    </message>
    <message>
        <source>So it is written. Come again.</source>
        <translation>Estaba escrito. Vuelve pronto.</translation>
    </message>
    <message>
        <source>The glass was kind to me today.</source>
        <translation>Hoy el cristal fue amable conmigo.</translation>
    </message>
    <message>
        <source>I looked, and I could not see you.</source>
        <translation>Miré, y no pude verte.</translation>
    </message>
    <message>
        <source>Today the future was yours.</source>
        <translation>Hoy el futuro fue tuyo.</translation>
    </message>
    <message numerus="yes">
        <source>You again. I remember {n} of your moves.</source>
        <translation>
            <numerusform>Tú otra vez. Recuerdo {n} jugada tuya.</numerusform>
            <numerusform>Tú otra vez. Recuerdo {n} jugadas tuyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has studied real people, and learns you fast.</source>
        <translation>Ha estudiado a gente real y te descifra rápido.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Has a habit.</source>
        <translation>Tiene una manía.</translation>
    </message>
    <message>
        <source>It always picks at random, so no plan beats it and no habit hurts you.</source>
        <translation>Siempre elige al azar: ningún plan le gana y ninguna manía te perjudica.</translation>
    </message>
    <message>
        <source>It always makes its first move at random.</source>
        <translation>Su primera jugada siempre es al azar.</translation>
    </message>
    <message>
        <source>It had not yet seen enough of your moves, so it guessed.</source>
        <translation>Aún no había visto suficientes jugadas tuyas, así que probó suerte.</translation>
    </message>
    <message>
        <source>Nothing pointed clearly to one move, so it guessed.</source>
        <translation>Nada apuntaba claramente a una jugada, así que probó suerte.</translation>
    </message>
    <message>
        <source>It had not yet seen what you do after {pattern}, so it guessed.</source>
        <translation>Aún no había visto qué haces tras {pattern}, así que probó suerte.</translation>
    </message>
    <message>
        <source>After {pattern} you had picked each side equally often, so it guessed.</source>
        <translation>Tras {pattern} habías elegido cada lado por igual, así que probó suerte.</translation>
    </message>
    <message>
        <source>No one habit of yours stood out, so it went by many small hints together.</source>
        <translation>Ninguna manía tuya destacaba, así que juntó muchas pistas pequeñas.</translation>
    </message>
    <message>
        <source>No one habit stood out, so it went by small hints from this match and earlier ones.</source>
        <translation>Ninguna manía destacaba, así que usó pequeñas pistas de esta partida y de las anteriores.</translation>
    </message>
    <message>
        <source>No one habit of yours stood out, so it followed a simple rule that had been working.</source>
        <translation>Ninguna manía tuya destacaba, así que siguió una regla simple que le venía funcionando.</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>cara</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>papel</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>tijera</translation>
    </message>
    <message>
        <source>You had picked {move} {times} times out of {cases}.</source>
        <translation>Habías elegido {move} {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You like {move}. {times} times out of {cases}.</source>
        <translation>Te gusta elegir {move}: {times} de {cases} veces.</translation>
    </message>
    <message numerus="yes">
        <source>After {pattern} you had picked {move} {n} times out of {cases}.</source>
        <translation>
            <numerusform>Tras {pattern} habías elegido {move} {n} vez de {cases}.</numerusform>
            <numerusform>Tras {pattern} habías elegido {move} {n} veces de {cases}.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {pattern} you pick {move}. {times} times out of {cases}.</source>
        <translation>Tras {pattern} eliges {move}: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>Your last {rounds} moves had all been {pattern}.</source>
        <translation>Tus últimas {rounds} jugadas habían sido todas {pattern}.</translation>
    </message>
    <message>
        <source>The same again? I noticed.</source>
        <translation>¿Otra vez lo mismo? Ya lo noté.</translation>
    </message>
    <message>
        <source>Your last {rounds} moves had kept repeating {pattern}.</source>
        <translation>Tus últimas {rounds} jugadas venían repitiendo {pattern}.</translation>
    </message>
    <message>
        <source>You have been going round in circles.</source>
        <translation>Estás dando vueltas en círculo.</translation>
    </message>
    <message>
        <source>You had played your last {rounds} moves before, in the same order.</source>
        <translation>Ya habías hecho tus últimas {rounds} jugadas antes, en el mismo orden.</translation>
    </message>
    <message>
        <source>I have seen you play these moves before.</source>
        <translation>Ya te he visto hacer estas jugadas.</translation>
    </message>
    <message>
        <source>You did that the last two times this came up.</source>
        <translation>Hiciste eso las dos últimas veces que pasó esto.</translation>
    </message>
    <message>
        <source>{situation} It knew of no habit after that, so it guessed.</source>
        <translation>{situation} No conocía ninguna manía tras eso, así que probó suerte.</translation>
    </message>
    <message>
        <source>It went by a rhythm in your earlier moves.</source>
        <translation>Se guio por un ritmo de tus jugadas anteriores.</translation>
    </message>
    <message>
        <source>You had won, stayed and won again.</source>
        <translation>Habías ganado, repetido y vuelto a ganar.</translation>
    </message>
    <message>
        <source>You had won, switched and won again.</source>
        <translation>Habías ganado, cambiado y vuelto a ganar.</translation>
    </message>
    <message>
        <source>You had won, stayed and lost.</source>
        <translation>Habías ganado, repetido y perdido.</translation>
    </message>
    <message>
        <source>You had won, switched and lost.</source>
        <translation>Habías ganado, cambiado y perdido.</translation>
    </message>
    <message>
        <source>You had lost, stayed and won.</source>
        <translation>Habías perdido, repetido y ganado.</translation>
    </message>
    <message>
        <source>You had lost, switched and won.</source>
        <translation>Habías perdido, cambiado y ganado.</translation>
    </message>
    <message>
        <source>You had lost, stayed and lost again.</source>
        <translation>Habías perdido, repetido y vuelto a perder.</translation>
    </message>
    <message>
        <source>You had lost, switched and lost again.</source>
        <translation>Habías perdido, cambiado y vuelto a perder.</translation>
    </message>
    <message>
        <source>{situation} The last two times, you switched next.</source>
        <translation>{situation} Las dos últimas veces, después cambiaste.</translation>
    </message>
    <message>
        <source>{situation} The last two times, you stayed next.</source>
        <translation>{situation} Las dos últimas veces, después repetiste.</translation>
    </message>
    <message>
        <source>You had stayed {times} times out of {cases}.</source>
        <translation>Habías repetido {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You like to stay. {times} times out of {cases}.</source>
        <translation>Te gusta repetir: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You had switched {times} times out of {cases}.</source>
        <translation>Habías cambiado {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You like to switch. {times} times out of {cases}.</source>
        <translation>Te gusta cambiar: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Habías elegido lo que vence a tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You pick what beats your last move. {times} out of {cases}.</source>
        <translation>Eliges lo que vence a tu última jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>You had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Habías elegido lo que pierde con tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You pick what your last move beats. {times} out of {cases}.</source>
        <translation>Eliges lo que pierde con tu última jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a win you had stayed {times} times out of {cases}.</source>
        <translation>Tras ganar habías repetido {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you stay. {times} times out of {cases}.</source>
        <translation>Tras ganar, repites: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you had switched {times} times out of {cases}.</source>
        <translation>Tras ganar habías cambiado {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you switch. {times} times out of {cases}.</source>
        <translation>Tras ganar, cambias: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Tras ganar habías elegido lo que vence a tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you pick what beats your move. {times} out of {cases}.</source>
        <translation>Tras ganar eliges lo que vence a tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a win you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Tras ganar habías elegido lo que pierde con tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a win you pick what your move beats. {times} out of {cases}.</source>
        <translation>Tras ganar eliges lo que pierde con tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a loss you had stayed {times} times out of {cases}.</source>
        <translation>Tras perder habías repetido {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you stay. {times} times out of {cases}.</source>
        <translation>Tras perder, repites: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you had switched {times} times out of {cases}.</source>
        <translation>Tras perder habías cambiado {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you switch. {times} times out of {cases}.</source>
        <translation>Tras perder, cambias: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Tras perder habías elegido lo que vence a tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you pick what beats your move. {times} out of {cases}.</source>
        <translation>Tras perder eliges lo que vence a tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a loss you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Tras perder habías elegido lo que pierde con tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a loss you pick what your move beats. {times} out of {cases}.</source>
        <translation>Tras perder eliges lo que pierde con tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a tie you had stayed {times} times out of {cases}.</source>
        <translation>Tras empatar habías repetido {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a tie you stay. {times} times out of {cases}.</source>
        <translation>Tras empatar, repites: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a tie you had picked what beats your last move {times} times out of {cases}.</source>
        <translation>Tras empatar habías elegido lo que vence a tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a tie you pick what beats your move. {times} out of {cases}.</source>
        <translation>Tras empatar eliges lo que vence a tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>After a tie you had picked what loses to your last move {times} times out of {cases}.</source>
        <translation>Tras empatar habías elegido lo que pierde con tu última jugada {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>After a tie you pick what your move beats. {times} out of {cases}.</source>
        <translation>Tras empatar eliges lo que pierde con tu jugada: {times} de {cases}.</translation>
    </message>
    <message>
        <source>At such a point you had changed your move in the same way {times} times out of {cases}.</source>
        <translation>En momentos así habías cambiado de jugada del mismo modo {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>You change in the same way. {times} times out of {cases}.</source>
        <translation>Cambias del mismo modo: {times} de {cases} veces.</translation>
    </message>
    <message>
        <source>These are the last {rounds} rounds.</source>
        <translation>Estas son las últimas {rounds} rondas.</translation>
    </message>
    <message>
        <source>The line is your lead.</source>
        <translation>La línea es tu ventaja.</translation>
    </message>
    <message>
        <source>Round {number}: {name} won, with {move} against {reply}.</source>
        <translation>Ronda {number}: ganó {name}, con {move} contra {reply}.</translation>
    </message>
    <message>
        <source>Round {number}: a tie, with {move} each.</source>
        <translation>Ronda {number}: empate, {move} contra {move}.</translation>
    </message>
    <message>
        <source>Round {number}: you chose {move} and it chose {reply}, so you won.</source>
        <translation>Ronda {number}: elegiste {move} y tu rival {reply}, así que ganaste.</translation>
    </message>
    <message>
        <source>Round {number}: you chose {move} and it chose {reply}, so you lost.</source>
        <translation>Ronda {number}: elegiste {move} y tu rival {reply}, así que perdiste.</translation>
    </message>
    <message>
        <source>It was {share} sure of {move}.</source>
        <translation>Estaba seguro al {share} de que sería {move}.</translation>
    </message>
    <message>
        <source>It expected {move}.</source>
        <translation>Esperaba {move}.</translation>
    </message>
    <message>
        <source>Your tell</source>
        <translation>Tu manía</translation>
    </message>
    <message>
        <source>Drill again</source>
        <translation>Practicar otra vez</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Rómpela</translation>
    </message>
    <message>
        <source>The line is how far ahead {name} was.</source>
        <translation>La línea es la ventaja que llevaba {name}.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Make your move.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>A tie.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Point: {name}</source>
        <translation>Punto para {name}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Its move</source>
        <translation>Su jugada</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>La próxima</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Check the seal</source>
        <translation>Revisar el sello</translation>
    </message>
    <message>
        <source>Sealed anew</source>
        <translation>Sello nuevo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Its next move is already fixed. Any change would change this fingerprint.</source>
        <translation>Su próxima jugada ya está fijada. Cualquier cambio alteraría esta huella.</translation>
    </message>
    <message>
        <source>Its next move is already fixed. This seal is new: it was made when you came back.</source>
        <translation>Su próxima jugada ya está fijada. Este sello es nuevo: se hizo cuando volviste.</translation>
    </message>
    <message>
        <source>The fingerprint of its next move (SHA-256)</source>
        <translation>La huella de su próxima jugada (SHA-256)</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Sellada</translation>
    </message>
    <message>
        <source>Nothing is sealed just now. The computer seals a move before each round.</source>
        <translation>Ahora no hay nada sellado. La computadora sella una jugada antes de cada ronda.</translation>
    </message>
    <message>
        <source>What was sealed: its move, then a secret</source>
        <translation>Lo que se selló: su jugada y luego un secreto</translation>
    </message>
    <message>
        <source>A command that checks it, on Linux or macOS</source>
        <translation>Un comando que lo comprueba, en Linux o macOS</translation>
    </message>
    <message>
        <source>Check it yourself</source>
        <translation>Compruébalo tú</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Comprobada</translation>
    </message>
    <message>
        <source>The seal does not match</source>
        <translation>El sello no coincide</translation>
    </message>
    <message>
        <source>Its last move was sealed before you chose. Its fingerprint has not changed.</source>
        <translation>Su última jugada se selló antes de que eligieras. Su huella no ha cambiado.</translation>
    </message>
    <message>
        <source>The fingerprint of its last move</source>
        <translation>La huella de su última jugada</translation>
    </message>
    <message>
        <source>The score was {wins}–{losses}.</source>
        <translation>El marcador fue {wins}–{losses}.</translation>
    </message>
    <message>
        <source>The sealed move: is it cheating?</source>
        <translation>La jugada sellada: ¿hace trampa?</translation>
    </message>
    <message>
        <source>Verify its last move</source>
        <translation>Comprobar su última jugada</translation>
    </message>
    <message>
        <source>Hand over to {name}</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>{move} against {reply}.</source>
        <translation>{move} contra {reply}.</translation>
    </message>
    <message>
        <source>Your tell is fading: it is {share} of the way to gone.</source>
        <translation>Tu manía se va: está superada al {share}.</translation>
    </message>
    <message>
        <source>How does it play?</source>
        <translation>¿Cómo juega?</translation>
    </message>
    <message>
        <source>How does it know?</source>
        <translation>¿Cómo lo sabe?</translation>
    </message>
    <message>
        <source>A fresh page. Do try to be unpredictable.</source>
        <translation>Página nueva. Procura ser impredecible.</translation>
    </message>
    <message>
        <source>Pencil ready. I write everything down.</source>
        <translation>Lápiz listo. Yo lo anoto todo.</translation>
    </message>
    <message>
        <source>Ah, there you are. I kept your page.</source>
        <translation>Ah, ahí estás. Te guardé la página.</translation>
    </message>
    <message>
        <source>Duly noted.</source>
        <translation>Tomo nota.</translation>
    </message>
    <message>
        <source>One for my column.</source>
        <translation>Uno para mi columna.</translation>
    </message>
    <message>
        <source>Tick.</source>
        <translation>Anotado.</translation>
    </message>
    <message>
        <source>Hm. I shall make a note of that.</source>
        <translation>Mmm. Que conste en acta.</translation>
    </message>
    <message>
        <source>A clerical error.</source>
        <translation>Un error administrativo.</translation>
    </message>
    <message>
        <source>Most irregular.</source>
        <translation>Sumamente irregular.</translation>
    </message>
    <message>
        <source>Tick, tick, tick. Lovely.</source>
        <translation>Uno, otro y otro. Qué delicia.</translation>
    </message>
    <message>
        <source>I do like a tidy column.</source>
        <translation>Me encanta una columna ordenada.</translation>
    </message>
    <message>
        <source>I shall need a new pencil.</source>
        <translation>Voy a necesitar otro lápiz.</translation>
    </message>
    <message>
        <source>These figures can’t be right.</source>
        <translation>Estas cifras no pueden estar bien.</translation>
    </message>
    <message>
        <source>Where is my eraser?</source>
        <translation>¿Dónde está mi goma?</translation>
    </message>
    <message>
        <source>Have you been reading my notes?</source>
        <translation>¿Has estado leyendo mis notas?</translation>
    </message>
    <message>
        <source>And the books balance again.</source>
        <translation>Y las cuentas vuelven a cuadrar.</translation>
    </message>
    <message>
        <source>Level? I had you down as finished!</source>
        <translation>¿Empate? ¡Si ya te había archivado!</translation>
    </message>
    <message>
        <source>One more entry and I close the book.</source>
        <translation>Un apunte más y cierro el libro.</translation>
    </message>
    <message>
        <source>You need only one? Let me recount.</source>
        <translation>¿Solo te falta uno? Déjame recontar.</translation>
    </message>
    <message>
        <source>All present and correct.</source>
        <translation>Todo en regla.</translation>
    </message>
    <message>
        <source>Case closed. Do come again.</source>
        <translation>Caso cerrado. Vuelve cuando gustes.</translation>
    </message>
    <message>
        <source>I have checked it twice. You won.</source>
        <translation>Lo revisé dos veces. Ganaste.</translation>
    </message>
    <message>
        <source>This will look dreadful in my report.</source>
        <translation>Esto quedará horrible en mi informe.</translation>
    </message>
    <message>
        <source>Relays warm. Memory empty. Begin.</source>
        <translation>Relés calientes. Memoria vacía. Empieza.</translation>
    </message>
    <message>
        <source>Designed in 1953. Still listening.</source>
        <translation>Diseño de 1953. Sigo a la escucha.</translation>
    </message>
    <message>
        <source>Power restored. Carry on, human.</source>
        <translation>Energía restablecida. Sigue, ser humano.</translation>
    </message>
    <message>
        <source>Click. Correct.</source>
        <translation>Clic. Correcto.</translation>
    </message>
    <message>
        <source>Point logged.</source>
        <translation>Punto registrado.</translation>
    </message>
    <message>
        <source>Click-clack.</source>
        <translation>Clic, clac.</translation>
    </message>
    <message>
        <source>Bzzt. Wrong.</source>
        <translation>Bzzz. Incorrecto.</translation>
    </message>
    <message>
        <source>A loose wire, surely.</source>
        <translation>Será un cable suelto.</translation>
    </message>
    <message>
        <source>Error noted.</source>
        <translation>Error registrado.</translation>
    </message>
    <message>
        <source>Click. Click. Click.</source>
        <translation>Clic. Clic. Clic.</translation>
    </message>
    <message>
        <source>Not bad for a wooden box.</source>
        <translation>Nada mal para una caja de madera.</translation>
    </message>
    <message>
        <source>All systems humming.</source>
        <translation>Todos los sistemas zumbando.</translation>
    </message>
    <message>
        <source>Does not compute.</source>
        <translation>No lo puedo procesar.</translation>
    </message>
    <message>
        <source>Is something burning?</source>
        <translation>¿Huele a quemado?</translation>
    </message>
    <message>
        <source>Please call an engineer.</source>
        <translation>Llamen al servicio técnico.</translation>
    </message>
    <message>
        <source>Scores equal. Fault repaired.</source>
        <translation>Marcador igualado. Avería reparada.</translation>
    </message>
    <message>
        <source>Scores equal. Who moved my lead?</source>
        <translation>Marcador igualado. ¿Y mi ventaja?</translation>
    </message>
    <message>
        <source>One point to go. Stand clear.</source>
        <translation>Falta un punto. Despejen la zona.</translation>
    </message>
    <message>
        <source>Warning: human needs one point.</source>
        <translation>Alerta: al ser humano le falta un punto.</translation>
    </message>
    <message>
        <source>Experiment complete. Thank you, human.</source>
        <translation>Experimento completado. Gracias, ser humano.</translation>
    </message>
    <message>
        <source>Eight little memories were enough.</source>
        <translation>Bastaron ocho pequeñas memorias.</translation>
    </message>
    <message>
        <source>Outguessed. Powering down.</source>
        <translation>Derrota detectada. Apagando.</translation>
    </message>
    <message>
        <source>I have blown a fuse. Well played.</source>
        <translation>Se me fundió un fusible. Bien jugado.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Keeps a tally of what follows your last four choices.</source>
        <translation>Lleva la cuenta de lo que sigue a tus últimas cuatro jugadas.</translation>
    </message>
    <message>
        <source>Shannon</source>
        <translation>Shannon</translation>
    </message>
    <message>
        <source>A 1953 machine that watches how you take a win or a loss.</source>
        <translation>Una máquina de 1953 que vigila qué haces al ganar o perder.</translation>
    </message>
    <message>
        <source>Each box counts what you chose next. The lit box made its last guess.</source>
        <translation>Cada casilla cuenta qué elegiste después. De la iluminada salió su última predicción.</translation>
    </message>
    <message>
        <source>It counts what you choose after each four choices, and guesses the bigger count.</source>
        <translation>Cuenta qué eliges tras cada cuatro jugadas y predice lo más repetido.</translation>
    </message>
    <message>
        <source>switched</source>
        <translation>cambiaste</translation>
    </message>
    <message>
        <source>stayed</source>
        <translation>repetiste</translation>
    </message>
    <message>
        <source>You switch</source>
        <translation>Cambias</translation>
    </message>
    <message>
        <source>You stay</source>
        <translation>Repites</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Con dudas</translation>
    </message>
    <message>
        <source>A box is two rounds. If you follow them the same way twice, its lamp lights.</source>
        <translation>Cada casilla son dos rondas. Si después haces lo mismo dos veces, su luz se enciende.</translation>
    </message>
    <message>
        <source>It has a relay for each way that two rounds can go, and remembers what you did next.</source>
        <translation>Tiene un relé por cada forma en que pueden ir dos rondas, y recuerda qué hiciste después.</translation>
    </message>
    <message>
        <source>Three coins</source>
        <translation>Tres monedas</translation>
    </message>
    <message>
        <source>Easily</source>
        <translation>¡Fácil!</translation>
    </message>
    <message>
        <source>I doubt it</source>
        <translation>Lo dudo</translation>
    </message>
    <message>
        <source>Fifty, thank you. Now for the real thing.</source>
        <translation>Cincuenta, gracias. Ahora, las de verdad.</translation>
    </message>
    <message>
        <source>They all say that. Make up 50 tosses, as random as you can!</source>
        <translation>Eso dicen todos. ¡Inventa 50 tiradas, lo más al azar que puedas!</translation>
    </message>
    <message>
        <source>How modest. Make up 50 tosses anyway, as random as you can!</source>
        <translation>Qué modestia. ¡Inventa 50 tiradas de todos modos, lo más al azar que puedas!</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Quitar una</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Las tuyas</translation>
    </message>
    <message>
        <source>A real coin</source>
        <translation>Moneda real</translation>
    </message>
    <message>
        <source>Toss 50 times</source>
        <translation>Lanzar 50 veces</translation>
    </message>
    <message>
        <source>Now toss a real coin 50 times.</source>
        <translation>Ahora lanza una moneda real 50 veces.</translation>
    </message>
    <message>
        <source>Go on, then</source>
        <translation>¡Adelante!</translation>
    </message>
    <message>
        <source>Now I shall cover the names, and pick the fake from the tosses alone.</source>
        <translation>Ahora taparé los nombres y buscaré la fila falsa solo por las tiradas.</translation>
    </message>
    <message>
        <source>My pick</source>
        <translation>Elijo esta</translation>
    </message>
    <message>
        <source>Bother, I picked the real coin: you fooled me! Let me show you what catches most people.</source>
        <translation>Vaya, elegí la moneda real: ¡me engañaste! Te mostraré qué delata a casi todos.</translation>
    </message>
    <message>
        <source>The top row is the fake, and you said “easily”! Want to know how I could tell?</source>
        <translation>La fila de arriba es la falsa, ¡y decías que era fácil! ¿Quieres saber cómo lo supe?</translation>
    </message>
    <message>
        <source>The top row is the fake, as you feared. Want to know how I could tell?</source>
        <translation>La fila de arriba es la falsa, como temías. ¿Quieres saber cómo lo supe?</translation>
    </message>
    <message>
        <source>About {length}</source>
        <translation>Cerca de {length}</translation>
    </message>
    <message>
        <source>A run is a streak of one side. In 50 real tosses, how long is the longest run, on average?</source>
        <translation>Una racha es el mismo lado seguido. En 50 tiradas reales, ¿cuánto mide la más larga, en promedio?</translation>
    </message>
    <message>
        <source>Toss {count} rows</source>
        <translation>Lanzar {count} filas</translation>
    </message>
    <message>
        <source>One row could be luck, so let’s toss a thousand.</source>
        <translation>Una fila podría ser suerte, así que lancemos mil.</translation>
    </message>
    <message>
        <source>Yes, about 6 on average! Of these real rows, {share} have a run of 5 or more.</source>
        <translation>¡Sí, cerca de 6 en promedio! De estas filas reales, el {share} tiene una racha de 5 o más.</translation>
    </message>
    <message>
        <source>Longer than you thought: about 6 on average! Of these real rows, {share} have a run of 5 or more.</source>
        <translation>Más de lo que creías: ¡cerca de 6 en promedio! De estas filas reales, el {share} tiene una racha de 5 o más.</translation>
    </message>
    <message>
        <source>Mark the runs</source>
        <translation>Marcar las rachas</translation>
    </message>
    <message>
        <source>So how about your runs?</source>
        <translation>¿Y qué tal tus rachas?</translation>
    </message>
    <message>
        <source>You made {runs} runs, where a coin makes about 25. Like most people, you switch too often.</source>
        <translation>Hiciste {runs} rachas, y una moneda hace unas 25. Como casi todos, cambias demasiado.</translation>
    </message>
    <message>
        <source>A coin makes about 25 runs, and you made far fewer. Most people go the other way, and switch too often.</source>
        <translation>Una moneda hace unas 25 rachas, y tú hiciste muchas menos. Casi todos hacen lo contrario: cambian demasiado.</translation>
    </message>
    <message>
        <source>You never went past {longest} in a row. Like most people, you stop a run when it feels too long.</source>
        <translation>Nunca pasaste de {longest} seguidas. Como casi todos, cortas la racha cuando te parece muy larga.</translation>
    </message>
    <message>
        <source>You let a run reach {longest}, as a coin might. Most people switch far sooner.</source>
        <translation>Dejaste que una racha llegara a {longest}, como haría una moneda. Casi todos cambian mucho antes.</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>Fila 1</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>Fila 2</translation>
    </message>
    <message>
        <source>The fake</source>
        <translation>La falsa</translation>
    </message>
    <message>
        <source>My helper Pip made up one of these rows, the way people do. Which is the fake (pair {pair} of {pairs})?</source>
        <translation>Mi ayudante Pip inventó una de estas filas, como lo hace la gente. ¿Cuál es la falsa (par {pair} de {pairs})?</translation>
    </message>
    <message>
        <source>You spotted {spotted} of {pairs}. The best clue to a fake is lots of short runs.</source>
        <translation>Descubriste {spotted} de {pairs}. La mejor pista de una falsa: muchas rachas cortas.</translation>
    </message>
    <message>
        <source>Right, and that was a hard one!</source>
        <translation>¡Correcto, y esa era difícil!</translation>
    </message>
    <message>
        <source>Bad luck: this time the coin switched just as much as Pip.</source>
        <translation>Mala suerte: esta vez la moneda cambió tanto como Pip.</translation>
    </message>
    <message>
        <source>In a long game, the bigger number catches Pip 7 times in 10. Now change seats: you are Pip, so choose the side that I will not guess!</source>
        <translation>A la larga, el número mayor pilla a Pip 7 de cada 10 veces. Ahora cambia de sitio: eres Pip, ¡así que elige el lado que yo no diré!</translation>
    </message>
    <message>
        <source>These numbers are equal, so I had nothing to go on. That table is my whole secret!</source>
        <translation>Los números son iguales, así que no tenía ninguna pista. ¡Esa tabla es todo mi secreto!</translation>
    </message>
    <message>
        <source>You escaped, because I always guess the bigger number. That table is my whole secret!</source>
        <translation>Te escapaste, porque siempre apuesto por el número mayor. ¡Esa tabla es todo mi secreto!</translation>
    </message>
    <message>
        <source>I caught you, because I always guess the bigger number. That table is my whole secret!</source>
        <translation>Te pillé, porque siempre apuesto por el número mayor. ¡Esa tabla es todo mi secreto!</translation>
    </message>
    <message>
        <source>Right! The fake switches more often.</source>
        <translation>¡Correcto! La falsa cambia más veces.</translation>
    </message>
    <message>
        <source>I am Classic, and I read minds. Could you make up coin tosses so well that I can’t tell them from real ones?</source>
        <translation>Soy Clásico y leo la mente. ¿Podrías inventar tiradas tan bien que yo no las distinga de las reales?</translation>
    </message>
    <message>
        <source>No, that was the coin. The fake has more runs, and shorter ones.</source>
        <translation>No, esa era la moneda. La falsa tiene más rachas, y más cortas.</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>Otro par</translation>
    </message>
    <message>
        <source>Watch Pip</source>
        <translation>Observar a Pip</translation>
    </message>
    <message>
        <source>A habit lets me read minds. For every four choices in a row, I count what Pip picks next.</source>
        <translation>Gracias a las manías leo mentes. Por cada cuatro jugadas seguidas, cuento qué elige Pip después.</translation>
    </message>
    <message>
        <source>Now you be the mind reader: the lit box shows what Pip did after these four. What comes next?</source>
        <translation>Ahora lee mentes tú: la casilla iluminada muestra qué hizo Pip tras estas cuatro. ¿Qué sigue?</translation>
    </message>
    <message>
        <source>Caught him! Now with no light: find the box for his last four, and guess again.</source>
        <translation>¡Lo atrapaste! Ahora sin luz: busca la casilla de sus últimas cuatro y vuelve a adivinar.</translation>
    </message>
    <message>
        <source>He slipped away. Now with no light: find the box for his last four, and guess again.</source>
        <translation>Se escapó. Ahora sin luz: busca la casilla de sus últimas cuatro y vuelve a adivinar.</translation>
    </message>
    <message>
        <source>Heads again</source>
        <translation>Otra cara</translation>
    </message>
    <message>
        <source>Tails is due</source>
        <translation>Ya toca cruz</translation>
    </message>
    <message>
        <source>It’s 50–50</source>
        <translation>Es 50–50</translation>
    </message>
    <message>
        <source>Last question: a real coin has just landed heads four times. What comes next?</source>
        <translation>Última pregunta: en una moneda real acaban de salir cuatro caras. ¿Qué sigue?</translation>
    </message>
    <message>
        <source>Yes, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!</source>
        <translation>Sí, y {count} intentos lo muestran: la moneda no tiene memoria. ¡Atrévete a repetir y juega una partida!</translation>
    </message>
    <message>
        <source>It’s 50–50, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!</source>
        <translation>Es 50–50, y {count} intentos lo muestran: la moneda no tiene memoria. ¡Atrévete a repetir y juega una partida!</translation>
    </message>
    <message>
        <source>You can’t be random</source>
        <translation>No sabes jugar al azar</translation>
    </message>
    <message>
        <source>{count} of {total} made up</source>
        <translation>Inventadas: {count} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} runs, longest {longest}</source>
        <translation>
            <numerusform>{n} racha, de {longest}</numerusform>
            <numerusform>{n} rachas, la mayor de {longest}</numerusform>
        </translation>
    </message>
    <message>
        <source>{length}+</source>
        <translation>{length}+</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Tu apuesta</translation>
    </message>
    <message>
        <source>The longest run in a row of 50 tosses</source>
        <translation>La racha más larga en una fila de 50 tiradas</translation>
    </message>
    <message>
        <source>{length}: {count} rows</source>
        <translation>{length}: {count} filas</translation>
    </message>
    <message>
        <source>Choices: {choices}</source>
        <translation>Elecciones: {choices}</translation>
    </message>
    <message>
        <source>After {pattern}: heads {heads}, tails {tails}</source>
        <translation>Tras {pattern}: cara {heads}, cruz {tails}</translation>
    </message>
    <message>
        <source>An empty table</source>
        <translation>Una tabla vacía</translation>
    </message>
    <message>
        <source>Its guess is sealed. Heads or tails?</source>
        <translation>Ya selló su predicción. ¿Cara o cruz?</translation>
    </message>
    <message>
        <source>If it has guessed right, it scores. If not, you do.</source>
        <translation>Si acierta, el punto es suyo. Si no, tuyo.</translation>
    </message>
    <message>
        <source>Caught. {count} in a row.</source>
        <translation>Te atrapó. Van {count} seguidas.</translation>
    </message>
    <message>
        <source>Escaped. {count} in a row!</source>
        <translation>Escapaste. ¡Van {count} seguidas!</translation>
    </message>
    <message>
        <source>Caught.</source>
        <translation>Te atrapó.</translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation>¡Escapaste!</translation>
    </message>
    <message>
        <source>It guessed right, so it scores.</source>
        <translation>Acertó, así que el punto es suyo.</translation>
    </message>
    <message>
        <source>It guessed wrong, so you score.</source>
        <translation>Falló, así que el punto es tuyo.</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Escapaste</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Te atrapó</translation>
    </message>
    <message>
        <source>Its guess</source>
        <translation>Su predicción</translation>
    </message>
    <message>
        <source>Next guess</source>
        <translation>La próxima</translation>
    </message>
    <message>
        <source>Your opponent guesses your next choice, and seals its guess.</source>
        <translation>Tu rival predice tu próxima jugada y sella su predicción.</translation>
    </message>
    <message>
        <source>You choose heads or tails. Try to be as random as a coin.</source>
        <translation>Tú eliges cara o cruz. Intenta ser tan impredecible como una moneda.</translation>
    </message>
    <message>
        <source>A right guess is its point. A wrong guess is yours.</source>
        <translation>Si acierta, el punto es suyo. Si falla, es tuyo.</translation>
    </message>
    <message>
        <source>Can you beat the Oracle again?</source>
        <translation>¿Puedes volver a ganar al Oráculo?</translation>
    </message>
    <message>
        <source>Can you beat the Oracle?</source>
        <translation>¿Puedes ganar al Oráculo?</translation>
    </message>
    <message>
        <source>Beyond the Path</source>
        <translation>Más allá del Camino</translation>
    </message>
    <message>
        <source>It is watching for your tell.</source>
        <translation>Está buscando tu manía.</translation>
    </message>
    <message>
        <source>Face it</source>
        <translation>Desafíalo</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Lee la mente</translation>
    </message>
    <message>
        <source>Keys: {heads} for heads, {tails} for tails.</source>
        <translation>Teclas: {heads} para cara, {tails} para cruz.</translation>
    </message>
    <message>
        <source>This player chose heads, tails, heads, tails: what do you guess next?</source>
        <translation>Esta persona eligió cara, cruz, cara, cruz: ¿por qué lado apuestas ahora?</translation>
    </message>
    <message>
        <source>They have switched sides every time.</source>
        <translation>Ha cambiado de lado todas las veces.</translation>
    </message>
    <message>
        <source>One coin, two patterns. Race you!</source>
        <translation>Una moneda, dos patrones. ¡A ver quién llega antes!</translation>
    </message>
    <message>
        <source>Warmed up and ready to race!</source>
        <translation>¡Todo listo! ¡A correr!</translation>
    </message>
    <message>
        <source>There you are! Let’s finish this.</source>
        <translation>¡Ahí estás! Terminemos esto.</translation>
    </message>
    <message>
        <source>Mine by a nose!</source>
        <translation>¡Mío, por un pelo!</translation>
    </message>
    <message>
        <source>Over the line!</source>
        <translation>¡Crucé la meta!</translation>
    </message>
    <message>
        <source>Good race!</source>
        <translation>¡Buena carrera!</translation>
    </message>
    <message>
        <source>Fair and square. Well raced!</source>
        <translation>Con todas las de la ley. ¡Gran carrera!</translation>
    </message>
    <message>
        <source>You got there first!</source>
        <translation>¡Llegaste antes!</translation>
    </message>
    <message>
        <source>Nicely done.</source>
        <translation>Bien hecho.</translation>
    </message>
    <message>
        <source>I’m in fine form today!</source>
        <translation>¡Hoy estoy en forma!</translation>
    </message>
    <message>
        <source>Psst: watch who chooses second.</source>
        <translation>Psst: fíjate en quién elige después.</translation>
    </message>
    <message>
        <source>Slow down, I need winding up!</source>
        <translation>¡Más despacio, que se me acaba la cuerda!</translation>
    </message>
    <message>
        <source>You know something, don’t you?</source>
        <translation>Tú sabes algo, ¿verdad?</translation>
    </message>
    <message>
        <source>Neck and neck again!</source>
        <translation>¡Otra vez codo con codo!</translation>
    </message>
    <message>
        <source>What a comeback! All square.</source>
        <translation>¡Qué remontada! Empate.</translation>
    </message>
    <message>
        <source>One more and the cup is mine!</source>
        <translation>¡Uno más y la copa es mía!</translation>
    </message>
    <message>
        <source>You need just one. I’m not done yet!</source>
        <translation>Solo te falta uno. ¡Pero no me rindo!</translation>
    </message>
    <message>
        <source>Good game! Keep an eye on who chooses second.</source>
        <translation>¡Buena partida! Fíjate en quién elige después.</translation>
    </message>
    <message>
        <source>That one’s mine. Rematch?</source>
        <translation>Esta es mía. ¿Revancha?</translation>
    </message>
    <message>
        <source>A worthy champion!</source>
        <translation>¡Te mereces la copa!</translation>
    </message>
    <message>
        <source>You ran me into the ground!</source>
        <translation>¡Me dejaste sin cuerda!</translation>
    </message>
    <message>
        <source>After you, friend. I insist.</source>
        <translation>Tú primero, colega. Insisto.</translation>
    </message>
    <message>
        <source>Any pattern you like, friend.</source>
        <translation>El patrón que quieras, colega.</translation>
    </message>
    <message>
        <source>I kept your seat warm, friend.</source>
        <translation>Te guardé el asiento, colega.</translation>
    </message>
    <message>
        <source>Well, fancy that.</source>
        <translation>Vaya, quién lo diría.</translation>
    </message>
    <message>
        <source>Bad luck. Try another pattern?</source>
        <translation>Mala suerte. ¿Pruebas otro patrón?</translation>
    </message>
    <message>
        <source>I never touch the coin, you know.</source>
        <translation>Yo la moneda ni la toco, ¿eh?</translation>
    </message>
    <message>
        <source>See? Anyone can win.</source>
        <translation>¿Ves? Cualquiera puede ganar.</translation>
    </message>
    <message>
        <source>A natural! Go again.</source>
        <translation>¡Qué talento! Otra vez.</translation>
    </message>
    <message>
        <source>It happens now and then.</source>
        <translation>Pasa de vez en cuando.</translation>
    </message>
    <message>
        <source>Must be my lucky hat.</source>
        <translation>Será mi sombrero de la suerte.</translation>
    </message>
    <message>
        <source>Funny how that keeps happening.</source>
        <translation>Qué curioso, siempre pasa lo mismo.</translation>
    </message>
    <message>
        <source>No, no. After you.</source>
        <translation>No, no. Tú primero.</translation>
    </message>
    <message>
        <source>This is bad for business.</source>
        <translation>Esto es malo para el negocio.</translation>
    </message>
    <message>
        <source>Let me see that coin.</source>
        <translation>Déjame ver esa moneda.</translation>
    </message>
    <message>
        <source>All square. I was never worried.</source>
        <translation>Empate. Nunca me preocupé.</translation>
    </message>
    <message>
        <source>All square? That wasn’t the plan.</source>
        <translation>¿Empate? Ese no era el plan.</translation>
    </message>
    <message>
        <source>One more and I shut up shop.</source>
        <translation>Uno más y cierro el puesto.</translation>
    </message>
    <message>
        <source>Now, let’s not be hasty.</source>
        <translation>Bueno, no nos precipitemos.</translation>
    </message>
    <message>
        <source>Ever wonder why I let you go first?</source>
        <translation>¿No te preguntas por qué te dejo empezar?</translation>
    </message>
    <message>
        <source>A pleasure doing business.</source>
        <translation>Un placer hacer negocios contigo.</translation>
    </message>
    <message>
        <source>Outfoxed! Don’t tell anyone.</source>
        <translation>¡El cazador, cazado! No se lo digas a nadie.</translation>
    </message>
    <message>
        <source>Beaten at my own game.</source>
        <translation>Vencido en mi propio juego.</translation>
    </message>
    <message>
        <source>Penny</source>
        <translation>Penny</translation>
    </message>
    <message>
        <source>A good sport. Either of you may get to choose first.</source>
        <translation>Juega limpio. Puede tocarle empezar a cualquiera.</translation>
    </message>
    <message>
        <source>The Hustler</source>
        <translation>El Pícaro</translation>
    </message>
    <message>
        <source>Always lets you choose first. How polite.</source>
        <translation>Siempre te deja elegir primero. Qué amable.</translation>
    </message>
    <message>
        <source>{share} (exactly {part}/{whole})</source>
        <translation>{share} (exactamente {part}/{whole})</translation>
    </message>
    <message>
        <source>{part} in {whole} ({share})</source>
        <translation>{part} de {whole} ({share})</translation>
    </message>
    <message>
        <source>{pattern} is taken. Choose a different pattern.</source>
        <translation>{pattern} ya está elegido. Elige otro patrón.</translation>
    </message>
    <message>
        <source>That race would take about {tosses} tosses, and the limit is {limit}. Try another pattern.</source>
        <translation>Esa carrera duraría unas {tosses} tiradas, y el límite es {limit}. Prueba otro patrón.</translation>
    </message>
    <message>
        <source>Fair coin</source>
        <translation>Moneda justa</translation>
    </message>
    <message>
        <source>{share} heads</source>
        <translation>{share} de caras</translation>
    </message>
    <message>
        <source>{coin}, patterns of {length} ›</source>
        <translation>{coin}, patrones de {length} ›</translation>
    </message>
    <message>
        <source>{pattern} came first. {name} takes the game.</source>
        <translation>{pattern} salió antes. {name} gana el juego.</translation>
    </message>
    <message>
        <source>{pattern} came first. You take the game!</source>
        <translation>{pattern} salió antes. ¡Ganas el juego!</translation>
    </message>
    <message numerus="yes">
        <source>That took {n} tosses.</source>
        <translation>
            <numerusform>Hizo falta {n} tirada.</numerusform>
            <numerusform>Hicieron falta {n} tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose pattern will come up first?</source>
        <translation>¿Qué patrón saldrá antes?</translation>
    </message>
    <message>
        <source>Click a coin in your pattern to change it.</source>
        <translation>Haz clic en una moneda de tu patrón para cambiarla.</translation>
    </message>
    <message>
        <source>{name}, pick a pattern of {length} tosses.</source>
        <translation>{name}, elige un patrón de {length} tiradas.</translation>
    </message>
    <message>
        <source>{opener} has chosen. Now pick your pattern.</source>
        <translation>{opener} ya eligió. Ahora elige tu patrón.</translation>
    </message>
    <message>
        <source>You choose first. Pick a pattern of {length} tosses.</source>
        <translation>Empiezas tú. Elige un patrón de {length} tiradas.</translation>
    </message>
    <message>
        <source>One coin is tossed again and again. The pattern that comes up first wins.</source>
        <translation>Se lanza una moneda una y otra vez. Gana el patrón que salga antes.</translation>
    </message>
    <message>
        <source>The next toss settles it!</source>
        <translation>¡La próxima tirada decide!</translation>
    </message>
    <message>
        <source>Neck and neck.</source>
        <translation>Codo con codo.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>This could take {minutes} minutes. Skip jumps to the end.</source>
        <translation>Esto podría durar {minutes} minutos. Con Saltar vas al final.</translation>
    </message>
    <message>
        <source>No pattern has the edge against yours.</source>
        <translation>Ningún patrón tiene ventaja contra el tuyo.</translation>
    </message>
    <message>
        <source>You are closer.</source>
        <translation>Estás más cerca.</translation>
    </message>
    <message>
        <source>{name} is closer.</source>
        <translation>{name} está más cerca.</translation>
    </message>
    <message>
        <source>Heads next, and you win!</source>
        <translation>¡Si sale cara, ganas!</translation>
    </message>
    <message>
        <source>Tails next, and you win!</source>
        <translation>¡Si sale cruz, ganas!</translation>
    </message>
    <message>
        <source>Heads next, and {name} wins.</source>
        <translation>Si sale cara, gana {name}.</translation>
    </message>
    <message>
        <source>Tails next, and {name} wins.</source>
        <translation>Si sale cruz, gana {name}.</translation>
    </message>
    <message>
        <source>Luck rarely gives that.</source>
        <translation>La suerte rara vez da eso.</translation>
    </message>
    <message>
        <source>{part} in {whole}</source>
        <translation>{part} de {whole}</translation>
    </message>
    <message>
        <source>Toss and count</source>
        <translation>Lanzar y contar</translation>
    </message>
    <message>
        <source>None is: give or take a little luck, they all come up equally often.</source>
        <translation>Ninguno: suerte más, suerte menos, todos salen las mismas veces.</translation>
    </message>
    <message>
        <source>You pick a pattern, then I do, and we toss until one comes up, like this. Is that a fair game?</source>
        <translation>Eliges un patrón, luego yo otro, y lanzamos hasta que salga uno, así. ¿Es un juego justo?</translation>
    </message>
    <message>
        <source>It’s fair</source>
        <translation>Es justo</translation>
    </message>
    <message>
        <source>It’s not fair</source>
        <translation>No es justo</translation>
    </message>
    <message>
        <source>What could be fairer? Pull up a chair.</source>
        <translation>Más justo, imposible. Toma asiento.</translation>
    </message>
    <message>
        <source>Not fair, when I even let you choose first? Sit down and see.</source>
        <translation>¿Que no es justo, si hasta te dejo elegir primero? Siéntate y verás.</translation>
    </message>
    <message>
        <source>Three games, and you choose first. Pick a pattern of three tosses.</source>
        <translation>Tres juegos, y empiezas tú. Elige un patrón de tres tiradas.</translation>
    </message>
    <message>
        <source>After you, again. Any pattern you like.</source>
        <translation>Tú primero, otra vez. El patrón que quieras.</translation>
    </message>
    <message>
        <source>You take {pattern}, so I’ll take {reply}. Watch the last three tosses.</source>
        <translation>Tú vas con {pattern}, así que yo voy con {reply}. Mira las tres últimas tiradas.</translation>
    </message>
    <message>
        <source>Mine came first. Bad luck, friend.</source>
        <translation>El mío salió antes. Mala suerte, colega.</translation>
    </message>
    <message>
        <source>Yours came first. See, anyone can win!</source>
        <translation>El tuyo salió antes. ¿Ves? ¡Cualquiera puede ganar!</translation>
    </message>
    <message>
        <source>You beat me {wins}–{losses}! But three games can be luck, and I’m not worried.</source>
        <translation>¡Me ganaste {wins}–{losses}! Pero tres juegos pueden ser suerte, y no me preocupa.</translation>
    </message>
    <message>
        <source>That’s {losses}–{wins} to me. Only luck, I’m sure.</source>
        <translation>{losses}–{wins} a mi favor. Pura suerte, seguro.</translation>
    </message>
    <message>
        <source>Another pattern</source>
        <translation>Otro patrón</translation>
    </message>
    <message>
        <source>Play them all</source>
        <translation>Jugarlos todos</translation>
    </message>
    <message>
        <source>Luck can’t last for a thousand games. Shall we play your {pattern} against my {reply}?</source>
        <translation>La suerte no dura mil juegos. ¿Jugamos tu {pattern} contra mi {reply}?</translation>
    </message>
    <message>
        <source>Against {pattern} I take {reply}, and win {won}. I have an answer to all eight.</source>
        <translation>Contra {pattern} elijo {reply} y gano {won}. Tengo respuesta para los ocho.</translation>
    </message>
    <message>
        <source>You called it fair, and I won {won} of the thousand. I never touched the coin.</source>
        <translation>Dijiste que era justo, y gané {won} de los mil. Y la moneda ni la toqué.</translation>
    </message>
    <message>
        <source>You were right: I won {won} of the thousand. But how, with an honest coin?</source>
        <translation>Tenías razón: gané {won} de los mil. Pero ¿cómo, con una moneda honrada?</translation>
    </message>
    <message>
        <source>Three heads straight off: a real coin does that 1 time in 8. Is there another way?</source>
        <translation>Tres caras de entrada: una moneda real lo hace 1 de cada 8 veces. ¿Hay otra forma?</translation>
    </message>
    <message>
        <source>To see how I do it, be the coin and decide every toss yourself. Make {pattern} come up before my {reply}.</source>
        <translation>Para ver cómo lo hago, haz tú de moneda y decide tú cada tirada. Haz que {pattern} salga antes que mi {reply}.</translation>
    </message>
    <message>
        <source>My {reply} got there first. Start afresh, and think about your very first toss.</source>
        <translation>Mi {reply} llegó antes. Empieza de nuevo y piensa en tu primera tirada.</translation>
    </message>
    <message>
        <source>It can’t be done: I end the way you begin, so I finish first. That’s how I win {part} games in {whole}.</source>
        <translation>Es imposible: yo termino como tú empiezas, así que llego antes. Así gano {part} de cada {whole} juegos.</translation>
    </message>
    <message>
        <source>This time a tail has come up. Now try to get {pattern} before my {reply}.</source>
        <translation>Esta vez ya salió una cruz. Ahora intenta sacar {pattern} antes que mi {reply}.</translation>
    </message>
    <message>
        <source>I can do that to any pattern. Take a copy of your {pattern}, and look at its second coin.</source>
        <translation>Puedo hacerlo con cualquier patrón. Toma una copia de tu {pattern} y mira su segunda moneda.</translation>
    </message>
    <message>
        <source>That gives me one new coin, the opposite of your second. Add it in front.</source>
        <translation>Así tengo una moneda nueva, la contraria de la segunda. Añádela delante.</translation>
    </message>
    <message>
        <source>I’ll go first, with {pattern}. Hustle me: add the opposite of my second coin in front, and drop my last.</source>
        <translation>Empiezo yo, con {pattern}. Hazme el truco: añade delante la contraria de mi segunda moneda y quita la última.</translation>
    </message>
    <message>
        <source>Always choose second, partner. Add the opposite of their second coin in front, and drop their last.</source>
        <translation>Elige siempre después, colega. Añade delante la contraria de su segunda moneda y quita la última.</translation>
    </message>
    <message>
        <source>Now I have one coin too many. Drop the last.</source>
        <translation>Ahora me sobra una moneda. Quita la última.</translation>
    </message>
    <message>
        <source>They call me the Hustler, friend. Three tosses can fall in eight patterns: is any of them special?</source>
        <translation>Me llaman el Pícaro, colega. Tres tiradas pueden dar ocho patrones: ¿hay alguno especial?</translation>
    </message>
    <message>
        <source>There’s my {reply}, which ends the way your {pattern} begins. It wins {part} games in {whole}.</source>
        <translation>Ahí está mi {reply}, que termina como empieza tu {pattern}. Gana {part} de cada {whole} juegos.</translation>
    </message>
    <message>
        <source>That’s not the trick. My second coin is {second}, so start with {flipped} and then copy my first two.</source>
        <translation>Ese no es el truco. Mi segunda moneda es {second}, así que empieza con {flipped} y copia mis dos primeras.</translation>
    </message>
    <message>
        <source>Last game, and no hints. I take {pattern}.</source>
        <translation>Último juego, y sin pistas. Voy con {pattern}.</translation>
    </message>
    <message>
        <source>Oh dear, you’ve got it. Your {reply} beats my {pattern} in {part} games out of {whole}.</source>
        <translation>Ay, ya lo entendiste. Tu {reply} vence a mi {pattern} en {part} de cada {whole} juegos.</translation>
    </message>
    <message>
        <source>Phew, I got lucky. The trick wins most games, but not all.</source>
        <translation>Uf, tuve suerte. El truco gana la mayoría de los juegos, pero no todos.</translation>
    </message>
    <message>
        <source>Ouch. So that’s how it feels.</source>
        <translation>Ay. Conque así se siente.</translation>
    </message>
    <message>
        <source>Hustled at my own table, {wins}–{losses}! I should never have gone first.</source>
        <translation>¡Con mi truco y en mi propia mesa, {wins}–{losses}! Nunca debí empezar yo.</translation>
    </message>
    <message>
        <source>Luck saved me, though you had the edge every time. Over a thousand games you’d clean me out.</source>
        <translation>Me salvó la suerte, aunque siempre tuviste ventaja. En mil juegos me desplumarías.</translation>
    </message>
    <message>
        <source>It’s a loop, like rock-paper-scissors. There is no best pattern, because every one is beaten by another.</source>
        <translation>Es un círculo, como piedra, papel o tijera. Ningún patrón es el mejor: a cada uno lo vence otro.</translation>
    </message>
    <message>
        <source>Why not go first and simply take the best pattern of all? Choose your champion.</source>
        <translation>¿Y por qué no empezar y quedarse con el mejor patrón de todos? Elige a tu campeón.</translation>
    </message>
    <message>
        <source>No, {reply} beats {pattern}, and you’ve seen that one beaten too. Try one with no arrow pointing at it.</source>
        <translation>No, {reply} vence a {pattern}, y ya viste perder a ese también. Prueba uno al que no apunte ninguna flecha.</translation>
    </message>
    <message>
        <source>No, {reply} beats {pattern}. So perhaps {reply} is the best: try it.</source>
        <translation>No, {reply} vence a {pattern}. Quizá el mejor sea {reply}: pruébalo.</translation>
    </message>
    <message>
        <source>One last test. A friend wants to play you: do you choose first or second?</source>
        <translation>Última prueba. Alguien quiere jugar contigo: ¿eliges primero o después?</translation>
    </message>
    <message>
        <source>Then your friend can beat whatever you pick. Think again: first or second?</source>
        <translation>Entonces podrá vencer a cualquier patrón que elijas. Piénsalo: ¿primero o después?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>The hustle</source>
        <translation>El truco del Pícaro</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The tosses</source>
        <translation>Las tiradas</translation>
    </message>
    <message>
        <source>{pattern} came first</source>
        <translation>{pattern} salió antes</translation>
    </message>
    <message>
        <source>{pattern}: one toss too late</source>
        <translation>{pattern}: tarde por una tirada</translation>
    </message>
    <message>
        <source>Your {yours} against the Hustler’s {his}.</source>
        <translation>Tu {yours} contra el {his} del Pícaro.</translation>
    </message>
    <message>
        <source>{race} The tosses: {tosses}.</source>
        <translation>{race} Las tiradas: {tosses}.</translation>
    </message>
    <message>
        <source>{race} You won {wins} and lost {losses}.</source>
        <translation>{race} Ganaste {wins} y perdiste {losses}.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>Toss</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>F</source>
        <comment>the key for Skip</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Now take on your teacher, who names a pattern first.</source>
        <translation>Ahora retad a vuestro profe, que elige patrón primero.</translation>
    </message>
    <message>
        <source>Which pattern will beat {pattern}? Hands up for each: the most hands win.</source>
        <translation>¿Qué patrón vencerá a {pattern}? Votad a mano alzada: decide la mayoría.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Profe</translation>
    </message>
    <message>
        <source>{reply} is the best reply to {pattern}. Well picked!</source>
        <translation>{reply} es la mejor respuesta a {pattern}. ¡Bien elegido!</translation>
    </message>
    <message>
        <source>The best reply to {pattern} is {best}, with a chance of {chance}.</source>
        <translation>La mejor respuesta a {pattern} es {best}, con una probabilidad de {chance}.</translation>
    </message>
    <message>
        <source>Exact chance: {chance} = {share}</source>
        <translation>Probabilidad: {chance} = {share}</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Un juego</translation>
    </message>
    <message>
        <source>{count} games</source>
        <translation>{count} juegos</translation>
    </message>
    <message>
        <source>Use the score to estimate the class’s chance of winning a game.</source>
        <translation>Estimad con el marcador la probabilidad de que la clase gane un juego.</translation>
    </message>
    <message>
        <source>The computer tosses the coin. Who will win more games?</source>
        <translation>El ordenador lanza la moneda. ¿Quién ganará más juegos?</translation>
    </message>
    <message>
        <source>Pick again</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>To beat a pattern, start with the opposite of its second coin. Then copy its first two coins.</source>
        <translation>Para vencer a un patrón, empieza con lo contrario de su segunda moneda. Luego copia sus dos primeras.</translation>
    </message>
    <message>
        <source>{best} beats {pattern}: {chance}.</source>
        <translation>{best} vence a {pattern}: {chance}.</translation>
    </message>
    <message>
        <source>{chance} chance to beat</source>
        <translation>{chance} de vencer a</translation>
    </message>
    <message>
        <source>Every pattern can be beaten. Here are four best replies. Can you find the other four?</source>
        <translation>Todo patrón se puede vencer. Aquí hay cuatro mejores respuestas. ¿Encontráis las otras cuatro?</translation>
    </message>
    <message>
        <source>A</source>
        <comment>the key for Pick again</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>My book is shut: I count what follows your last choice, and in doubt I guess {side}.</source>
        <translation>Mi libro está cerrado: cuento qué sigue a tu última elección, y en la duda digo {side}.</translation>
    </message>
    <message>
        <source>Now I count what follows your last two choices, and in doubt I guess {side}.</source>
        <translation>Ahora cuento qué sigue a tus dos últimas elecciones, y en la duda digo {side}.</translation>
    </message>
    <message>
        <source>My full strength: I count what follows your last four, and in doubt I guess {side}.</source>
        <translation>Con toda mi fuerza: cuento qué sigue a tus cuatro últimas, y en la duda digo {side}.</translation>
    </message>
    <message>
        <source>Caught: I was in doubt, so I guessed {side}.</source>
        <translation>Te pillé: dudaba, así que dije {side}.</translation>
    </message>
    <message>
        <source>Caught: after {pattern}, {side} was leading by {more} to {fewer}.</source>
        <translation>Te pillé: tras {pattern}, {side} iba delante por {more} a {fewer}.</translation>
    </message>
    <message>
        <source>{wins} to {losses}! I have checked it twice, and you won.</source>
        <translation>¡{wins} a {losses}! Lo he comprobado dos veces, y has ganado.</translation>
    </message>
    <message>
        <source>That is my third point, and the match.</source>
        <translation>Es mi tercer punto, y la partida.</translation>
    </message>
    <message>
        <source>Score {goal} before I score {catches}.</source>
        <translation>Llega a {goal} antes de que yo llegue a {catches}.</translation>
    </message>
    <message>
        <source>The closed book</source>
        <translation>El libro cerrado</translation>
    </message>
    <message>
        <source>Once you know a mind reader’s rule, you can work out its next guess.</source>
        <translation>Si conoces la regla de un lector de mentes, puedes calcular su próxima apuesta.</translation>
    </message>
    <message>
        <source>You kept my book better than I did, and all in your head. I close it, and I resign.</source>
        <translation>Has llevado mi libro mejor que yo, y de memoria. Lo cierro y me rindo.</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for Show me</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Drop the last</source>
        <translation>Quita la última</translation>
    </message>
    <message>
        <source>Take the opposite of the second</source>
        <translation>Toma la contraria de la segunda</translation>
    </message>
    <message>
        <source>Add it in front</source>
        <translation>Añádela delante</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>iguales</translation>
    </message>
    <message>
        <source>From {pattern} we now have {coins}.</source>
        <translation>A partir de {pattern} ahora tenemos {coins}.</translation>
    </message>
    <message>
        <source>{winner} beats {loser}.</source>
        <translation>{winner} vence a {loser}.</translation>
    </message>
    <message>
        <source>With those patterns you could expect to win {expected} of {games}, and you won {wins}.</source>
        <translation>Con esos patrones podías esperar ganar {expected} de {games}, y ganaste {wins}.</translation>
    </message>
    <message>
        <source>With those patterns {name} could expect to win {expected} of {games}, and won {wins}.</source>
        <translation>Con esos patrones {name} podía esperar ganar {expected} de {games}, y ganó {wins}.</translation>
    </message>
    <message>
        <source>After these tosses, {pattern} can no longer win.</source>
        <translation>Tras estas tiradas, {pattern} ya no puede ganar.</translation>
    </message>
    <message>
        <source>After these tosses, the chance that {pattern} wins is {chance}.</source>
        <translation>Tras estas tiradas, la probabilidad de que gane {pattern} es {chance}.</translation>
    </message>
    <message>
        <source>The chance that {pattern} comes before {rival} is {chance}.</source>
        <translation>La probabilidad de que {pattern} salga antes que {rival} es {chance}.</translation>
    </message>
    <message>
        <source>Try {pattern}: none does better. Against the best reply its chance is {chance}.</source>
        <translation>Prueba {pattern}: no hay otro mejor. Contra la mejor respuesta, su probabilidad es {chance}.</translation>
    </message>
    <message>
        <source>Try {pattern}: none does better. Against {rival} its chance is {chance}.</source>
        <translation>Prueba {pattern}: no hay otro mejor. Contra {rival}, su probabilidad es {chance}.</translation>
    </message>
    <message>
        <source>What are the odds?</source>
        <translation>¿Quién tiene ventaja?</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Dame una pista</translation>
    </message>
    <message>
        <source>One toss</source>
        <translation>Una tirada</translation>
    </message>
    <message>
        <source>Toss by toss</source>
        <translation>Tirada a tirada</translation>
    </message>
    <message>
        <source>Explore every pattern</source>
        <translation>Explorar los patrones</translation>
    </message>
    <message>
        <source>Every toss of this game</source>
        <translation>Todas las tiradas de este juego</translation>
    </message>
    <message>
        <source>Nothing is hidden in this game, and the coin knows neither pattern.</source>
        <translation>En este juego no hay nada oculto, y la moneda no conoce los patrones.</translation>
    </message>
    <message>
        <source>Every pattern is beaten by another, so whoever chooses second has the edge.</source>
        <translation>A cada patrón lo vence otro, así que quien elige después tiene ventaja.</translation>
    </message>
    <message>
        <source>With this length and coin there is a pattern that nothing beats.</source>
        <translation>Con esta longitud y esta moneda hay un patrón al que ninguno vence.</translation>
    </message>
    <message>
        <source>Penney’s game, {first} against {second}: the chance of winning</source>
        <translation>Juego de Penney, {first} contra {second}: la probabilidad de ganar</translation>
    </message>
    <message>
        <source>A race between these two takes {mean} tosses on average.</source>
        <translation>Una carrera entre estos dos dura {mean} tiradas en promedio.</translation>
    </message>
    <message>
        <source>Chance of winning after each toss</source>
        <translation>Probabilidad de ganar tras cada tirada</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Pattern length</source>
        <translation>Largo del patrón</translation>
    </message>
    <message>
        <source>Time for a toss</source>
        <translation>Tiempo por tirada</translation>
    </message>
    <message>
        <source>First to choose</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>{pattern} gave you {chance}. Opening with {best} gives at least {better}.</source>
        <translation>{pattern} te daba {chance}. Empezar con {best} da al menos {better}.</translation>
    </message>
    <message>
        <source>Against {rival}, {best} wins {better} of games. Your {pattern} wins {chance}.</source>
        <translation>Contra {rival}, {best} gana {better} de los juegos. Tu {pattern} gana {chance}.</translation>
    </message>
    <message>
        <source>You chose first and had {chance}. No first pick can promise more.</source>
        <translation>Elegiste primero y tenías {chance}. Ninguna primera elección asegura más.</translation>
    </message>
    <message>
        <source>{pattern} was the best reply to {rival}: it wins {chance} of games.</source>
        <translation>{pattern} era la mejor respuesta a {rival}: gana {chance} de los juegos.</translation>
    </message>
    <message>
        <source>Looking for better choices…</source>
        <translation>Buscando mejores opciones…</translation>
    </message>
    <message>
        <source>You won game {number}.</source>
        <translation>Ganaste el juego {number}.</translation>
    </message>
    <message>
        <source>You lost game {number}.</source>
        <translation>Perdiste el juego {number}.</translation>
    </message>
    <message>
        <source>Game {number} was not finished.</source>
        <translation>El juego {number} quedó sin terminar.</translation>
    </message>
    <message>
        <source>For {name}: {words}</source>
        <translation>Para {name}: {words}</translation>
    </message>
    <message>
        <source>Each bar is your chance in one game, and its outline is the better choice.</source>
        <translation>Cada barra es tu probabilidad en un juego; su contorno, la mejor opción.</translation>
    </message>
    <message>
        <source>Your chance against {rival}</source>
        <translation>Tu probabilidad contra {rival}</translation>
    </message>
    <message>
        <source>Your chance when choosing first</source>
        <translation>Tu probabilidad si eliges primero</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Each pattern’s chance</source>
        <translation>La probabilidad de cada patrón</translation>
    </message>
    <message>
        <source>Why does it work?</source>
        <translation>¿Por qué funciona?</translation>
    </message>
    <message>
        <source>Two teams make fair bets</source>
        <translation>Dos equipos hacen apuestas justas</translation>
    </message>
    <message>
        <source>Before every toss, one new gambler bets 1 coin on {first} and another on {second}. They stake all they have on each letter in turn. A right call of heads multiplies it by {heads}, and of tails by {tails}.</source>
        <translation>Antes de cada tirada, alguien nuevo apuesta 1 moneda a {first} y alguien más a {second}. Se lo juegan todo a cada letra, una por una. Acertar cara lo multiplica por {heads}; acertar cruz, por {tails}.</translation>
    </message>
    <message>
        <source>The overlaps are the winners</source>
        <translation>Ganan las coincidencias</translation>
    </message>
    <message>
        <source>When the race ends, a gambler has money only if the end of the winning pattern is the start of their own. Each sum is what one team holds when the upper pattern wins.</source>
        <translation>Al acabar la carrera, solo tiene dinero quien apostó a un patrón que empieza como termina el ganador. Cada suma es lo que tiene un equipo cuando gana el patrón de arriba.</translation>
    </message>
    <message>
        <source>A bigger win must come less often</source>
        <translation>Un premio mayor debe salir menos</translation>
    </message>
    <message>
        <source>Both teams paid the same and every bet was fair, so on average neither is ahead. So the team that wins by more must win less often.</source>
        <translation>Los dos equipos pagaron lo mismo y cada apuesta fue justa, así que en promedio nadie gana. Por eso, el equipo con mayor premio tiene que ganar menos veces.</translation>
    </message>
    <message>
        <source>One more thing</source>
        <translation>Una cosa más</translation>
    </message>
    <message>
        <source>A pattern’s sum with itself is how many tosses it takes on average: {wait} for {first}, and {other_wait} for {second}.</source>
        <translation>La suma de un patrón consigo mismo es cuántas tiradas tarda en promedio: {wait} para {first} y {other_wait} para {second}.</translation>
    </message>
    <message>
        <source>Conway’s sums</source>
        <translation>Sumas de Conway</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>‹ Slide back</source>
        <translation>‹ Retroceder</translation>
    </message>
    <message>
        <source>Slide {bottom} along {top}</source>
        <translation>Desliza {bottom} bajo {top}</translation>
    </message>
    <message>
        <source>Sliding {bottom} along {top} scores {total}</source>
        <translation>Deslizar {bottom} bajo {top} suma {total}</translation>
    </message>
    <message>
        <source>Slide ›</source>
        <translation>Deslizar ›</translation>
    </message>
    <message>
        <source>{top} ends in {ending}, and {bottom} starts with {beginning}. What does that score?</source>
        <translation>{top} termina en {ending} y {bottom} empieza con {beginning}. ¿Cuánto suma eso?</translation>
    </message>
    <message>
        <source>{ending} and {beginning} do not fit, so this scores nothing.</source>
        <translation>{ending} y {beginning} no encajan, así que no suma nada.</translation>
    </message>
    <message>
        <source>To find the odds, slide one pattern along another and score the coins that match. Tossing {ending} is a 1 in {score} chance, so it scores {score}.</source>
        <translation>Para hallar la probabilidad, desliza un patrón junto a otro y puntúa las monedas que coinciden. {ending} sale 1 de cada {score} veces, así que vale {score}.</translation>
    </message>
    <message>
        <source>The coins match. Tossing {ending} is a 1 in {score} chance, so it scores {score}.</source>
        <translation>Las monedas coinciden. {ending} sale 1 de cada {score} veces, así que vale {score}.</translation>
    </message>
    <message>
        <source>That leaves {own} against {pattern}, and {other} against {rival}. So on average {pattern} wins {other} games for every {own} that it loses.</source>
        <translation>Quedan {own} contra {pattern} y {other} contra {rival}. Así que, de media, {pattern} gana {other} juegos por cada {own} que pierde.</translation>
    </message>
    <message>
        <source>against {pattern}</source>
        <translation>contra {pattern}</translation>
    </message>
    <message>
        <source>The chance that {pattern} wins</source>
        <translation>La probabilidad de que gane {pattern}</translation>
    </message>
    <message>
        <source>{odds} The arrow keys choose another pair.</source>
        <translation>{odds} Las flechas eligen otra pareja.</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>Las parejas</translation>
    </message>
    <message>
        <source>Wins in 100 games, on average, for the pattern on the left, against the one on top.</source>
        <translation>Victorias del patrón de la izquierda contra el de arriba, en promedio, en 100 juegos.</translation>
    </message>
    <message>
        <source>A dot on blue means that the pattern on the left beats the one on top.</source>
        <translation>Un punto sobre azul indica que el patrón de la izquierda vence al de arriba.</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>El círculo</translation>
    </message>
    <message>
        <source>Beat {start}, then beat that, and so on. Where do you end up?</source>
        <translation>Vence a {start}, luego a ese, y así. ¿Adónde llegas?</translation>
    </message>
    <message>
        <source>Beat {start}, then beat that, and you end up in a loop. Arrows point at the loser.</source>
        <translation>Vence a {start}, luego a ese… ¡y es un círculo! Las flechas señalan al que pierde.</translation>
    </message>
    <message>
        <source>There is no loop here: nothing beats {last}. Arrows point at the loser.</source>
        <translation>Aquí no hay círculo: nada vence a {last}. Las flechas apuntan al que pierde.</translation>
    </message>
    <message>
        <source>{winner} beats {loser}, {chance}.</source>
        <translation>{winner} vence a {loser}, {chance}.</translation>
    </message>
    <message>
        <source>What beats {pattern}?</source>
        <translation>¿Qué vence a {pattern}?</translation>
    </message>
    <message>
        <source>Nothing beats {pattern}.</source>
        <translation>Nada vence a {pattern}.</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Ocultar resultados</translation>
    </message>
    <message>
        <source>Patterns of {length}</source>
        <translation>Patrones de {length}</translation>
    </message>
    <message>
        <source>Play this pair</source>
        <translation>Jugar con estos</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver resultados</translation>
    </message>
    <message>
        <source>Coin {number} of {pattern} is {side}: turn it over</source>
        <translation>La moneda {number} de {pattern} es {side}: voltéala</translation>
    </message>
    <message>
        <source>Click a coin to turn it over</source>
        <translation>Un clic voltea la moneda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>Ganados: {wins}; perdidos: {losses}</translation>
    </message>
    <message>
        <source>{state} has come up, and wins.</source>
        <translation>Salió {state}, y gana.</translation>
    </message>
    <message>
        <source>The latest tosses are {state}. How likely is {pattern} to win now?</source>
        <translation>Las últimas tiradas son {state}. ¿Qué probabilidad tiene ahora {pattern} de ganar?</translation>
    </message>
    <message>
        <source>How likely is {pattern} to win from the start?</source>
        <translation>¿Qué probabilidad tiene {pattern} de ganar desde el inicio?</translation>
    </message>
    <message>
        <source>After {state}, {winner} is sure to win.</source>
        <translation>Tras {state}, seguro que gana {winner}.</translation>
    </message>
    <message>
        <source>After {state}, the chance that {pattern} wins is {chance}.</source>
        <translation>Tras {state}, la probabilidad de que gane {pattern} es {chance}.</translation>
    </message>
    <message>
        <source>From the start, the chance that {pattern} wins is {chance}.</source>
        <translation>Desde el inicio, la probabilidad de que gane {pattern} es {chance}.</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}%</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Each toss follows an arrow. Circles show {pattern}’s chance of winning.</source>
        <translation>Cada tirada sigue una flecha. Los círculos dan la probabilidad de que gane {pattern}.</translation>
    </message>
    <message>
        <source>Heads leads to {heads}, and tails to {tails}.</source>
        <translation>Cara lleva a {heads}, y cruz a {tails}.</translation>
    </message>
    <message>
        <source>More replies</source>
        <translation>Más respuestas</translation>
    </message>
    <message>
        <source>{odds} Up and Down choose another reply.</source>
        <translation>{odds} Arriba y Abajo eligen otra respuesta.</translation>
    </message>
    <message>
        <source>an even game</source>
        <translation>juego igualado</translation>
    </message>
    <message>
        <source>Best replies</source>
        <translation>Mejor respuesta</translation>
    </message>
    <message>
        <source>Which pattern does best against {rival}?</source>
        <translation>¿Qué patrón es el mejor contra {rival}?</translation>
    </message>
    <message>
        <source>Against {rival}, no pattern does better than {reply}.</source>
        <translation>Contra {rival}, ningún patrón es mejor que {reply}.</translation>
    </message>
    <message>
        <source>Many games</source>
        <translation>Muchos juegos</translation>
    </message>
    <message>
        <source>{games} games</source>
        <translation>{games} juegos</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Número de juegos</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Share won by {pattern} against {rival}</source>
        <translation>Porcentaje de victorias de {pattern} contra {rival}</translation>
    </message>
    <message>
        <source>games played</source>
        <translation>juegos</translation>
    </message>
    <message>
        <source>Penney’s tournament</source>
        <translation>El torneo de Penney</translation>
    </message>
    <message>
        <source>2. Play ten games</source>
        <translation>2. Jugad diez juegos</translation>
    </message>
    <message>
        <source>The whole class’s wins</source>
        <translation>Victorias en la clase</translation>
    </message>
    <message>
        <source>The whole class’s games</source>
        <translation>Juegos en la clase</translation>
    </message>
    <message>
        <source>3. Explain</source>
        <translation>3. Explicad</translation>
    </message>
    <message>
        <source>Can {hhh} still win once tails has come up? Why, or why not?</source>
        <translation>¿Puede ganar {hhh} si ya ha salido cruz? ¿Por qué?</translation>
    </message>
    <message>
        <source>Use the tree to work out the chance that {hhh} wins.</source>
        <translation>Calculad con el árbol la probabilidad de que gane {hhh}.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>After two heads</source>
        <translation>Tras dos caras</translation>
    </message>
    <message>
        <source>After one head</source>
        <translation>Tras una cara</translation>
    </message>
    <message>
        <source>Toss one coin until the last three tosses spell {thh} or {hhh}. Write down each toss and the winner. Start each game afresh.</source>
        <translation>Lanzad una moneda hasta que las tres últimas tiradas formen {thh} o {hhh}. Anotad cada tirada y el ganador. Empezad cada partida de cero.</translation>
    </message>
    <message>
        <source>Your teacher names a pattern. Pick one to beat it, and estimate its chance from the race on the screen.</source>
        <translation>El profe dice un patrón. Elegid otro para vencerlo y estimad su probabilidad con la carrera de la pantalla.</translation>
    </message>
    <message>
        <source>4. Beat your teacher</source>
        <translation>4. Venced al profe</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Probabilidad exacta</translation>
    </message>
    <message>
        <source>Teacher’s pattern</source>
        <translation>Patrón del profe</translation>
    </message>
    <message>
        <source>Our pattern</source>
        <translation>Nuestro patrón</translation>
    </message>
    <message>
        <source>Estimated chance</source>
        <translation>Probabilidad estimada</translation>
    </message>
    <message>
        <source>Write a rule for beating any pattern of three coins.</source>
        <translation>Escribid una regla para vencer a cualquier patrón de tres monedas.</translation>
    </message>
    <message>
        <source>Hand out the worksheet. Each pair calls out one prediction. Type each number, and Enter.</source>
        <translation>Reparte la ficha. Cada pareja dice una predicción. Escribe cada número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Pairs play ten games, which take {tosses} tosses on average. Check that each game starts afresh.</source>
        <translation>Las parejas juegan diez juegos: {tosses} lanzamientos de media. Comprueba que cada juego empieza de cero.</translation>
    </message>
    <message>
        <source>Type each pair’s wins. Pupils work out the class’s percentage before you reveal it.</source>
        <translation>Escribe las victorias de cada pareja. La clase calcula su porcentaje antes de que lo muestres.</translation>
    </message>
    <message>
        <source>Pupils multiply along the tree before you reveal it. Then add computer games, and watch the line.</source>
        <translation>La clase multiplica por las ramas del árbol antes de que lo muestres. Luego añade juegos del ordenador y observad la línea.</translation>
    </message>
    <message>
        <source>Name a pattern. The class picks a reply by a show of hands: click it, race, and reveal the odds.</source>
        <translation>Elige un patrón. La clase vota una respuesta a mano alzada: haz clic en ella, jugad y muestra las probabilidades.</translation>
    </message>
    <message>
        <source>Pupils look for the rule behind the best replies, and write it down.</source>
        <translation>La clase busca la regla de las mejores respuestas y la anota.</translation>
    </message>
    <message>
        <source>{hhh} has a chance of 1/2 × 1/2 × 1/2 = 1/8 at the start, 1/4 after one head, and 1/2 after two. So {thh} wins {share} of games in the long run.</source>
        <translation>{hhh} tiene una probabilidad de 1/2 × 1/2 × 1/2 = 1/8 al empezar, 1/4 tras una cara y 1/2 tras dos. Así que, a la larga, {thh} gana {share} de las partidas.</translation>
    </message>
    <message>
        <source>{share} of pairs get 7 wins or more. If a pair gets far fewer, check how they played.</source>
        <translation>El {share} de las parejas obtiene 7 victorias o más. Si una obtiene muchas menos, comprueba cómo jugó.</translation>
    </message>
    <message>
        <source>Step {step}.</source>
        <translation>Paso {step}.</translation>
    </message>
    <message>
        <source>Steps {first} and {second}.</source>
        <translation>Pasos {first} y {second}.</translation>
    </message>
    <message>
        <source>“Both patterns have a chance of 1/8, so each wins half of the games.” That chance is right for three tosses on their own. But in a race the tosses run on, and what counts is which pattern comes first.</source>
        <translation>«Los dos patrones tienen una probabilidad de 1/8, así que cada uno gana la mitad de las partidas». Esa probabilidad vale para tres tiradas sueltas. Pero en una carrera las tiradas siguen, y lo que cuenta es qué patrón sale primero.</translation>
    </message>
    <message>
        <source>You need a coin and a worksheet for each pair.</source>
        <translation>Necesitas una moneda y una ficha por pareja.</translation>
    </message>
    <message>
        <source>The usual misconception</source>
        <translation>El error habitual</translation>
    </message>
    <message>
        <source>Relative frequency and conditional probability, in 45 minutes</source>
        <translation>Frecuencia relativa y probabilidad condicionada, en 45 minutos</translation>
    </message>
    <message>
        <source>Race two patterns with real coins, find out why one wins more, and take on your teacher.</source>
        <translation>Dos patrones y monedas reales: ¿por qué gana más uno? Luego reta a tu profe.</translation>
    </message>
    <message>
        <source>Ordinary luck</source>
        <translation>Variación normal</translation>
    </message>
    <message>
        <source>That would take about {tosses} tosses, which is past the limit.</source>
        <translation>Harían falta unas {tosses} tiradas, y eso pasa del límite.</translation>
    </message>
    <message>
        <source>Played {done} of {games} games.</source>
        <translation>Van {done} de {games} juegos.</translation>
    </message>
    <message>
        <source>Let the computer toss, game after game, and watch the share of wins settle.</source>
        <translation>Deja que la computadora lance y mira cómo se estabiliza el porcentaje.</translation>
    </message>
    <message>
        <source>{pattern} won {won} of {games} games ({share}).</source>
        <translation>{pattern} ganó {won} de {games} juegos ({share}).</translation>
    </message>
    <message>
        <source>Stopped. {result}</source>
        <translation>Detenido. {result}</translation>
    </message>
    <message>
        <source>{result} Luck often gives between {low} and {high}.</source>
        <translation>{result} El azar suele dar entre {low} y {high}.</translation>
    </message>
    <message>
        <source>{result} That is rare: luck nearly always gives between {low} and {high}.</source>
        <translation>{result} Eso es raro: el azar casi siempre da entre {low} y {high}.</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nuestros juegos</translation>
    </message>
    <message>
        <source>ordinary luck</source>
        <translation>variación normal</translation>
    </message>
    <message>
        <source>Our own games</source>
        <translation>Nuestros juegos</translation>
    </message>
    <message>
        <source>Games won by {pattern}</source>
        <translation>Juegos que ganó {pattern}</translation>
    </message>
    <message>
        <source>One more win for {pattern}</source>
        <translation>Una victoria más para {pattern}</translation>
    </message>
    <message>
        <source>One win less for {pattern}</source>
        <translation>Una victoria menos para {pattern}</translation>
    </message>
    <message>
        <source>Race these two patterns with real coins, and count the wins here.</source>
        <translation>Enfrenten estos dos patrones con monedas reales y cuenten aquí las victorias.</translation>
    </message>
    <message numerus="yes">
        <source>{pattern} won {wins} of {n} games.</source>
        <translation>
            <numerusform>{pattern} ganó {wins} de {n} juego.</numerusform>
            <numerusform>{pattern} ganó {wins} de {n} juegos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} Luck often gives between {low} and {high} wins.</source>
        <translation>{result} El azar suele dar entre {low} y {high} victorias.</translation>
    </message>
    <message>
        <source>{result} That is rare: luck nearly always gives between {low} and {high} wins.</source>
        <translation>{result} Eso es raro: el azar casi siempre da entre {low} y {high} victorias.</translation>
    </message>
    <message>
        <source>The wins must be a whole number from 0 to {most}.</source>
        <translation>Las victorias deben ser un número entero de 0 a {most}.</translation>
    </message>
    <message>
        <source>How often does {pattern} come before {rival}?</source>
        <translation>¿Cuántas veces sale {pattern} antes que {rival}?</translation>
    </message>
    <message>
        <source>You will toss a coin 50 times. How long will your longest run of one side be?</source>
        <translation>Vas a lanzar una moneda 50 veces. ¿Cuánto medirá tu racha más larga de un mismo lado?</translation>
    </message>
    <message>
        <source>A run goes on across lines. Here the longest is {length}.</source>
        <translation>Una racha sigue de una línea a otra. Aquí la más larga es de {length}.</translation>
    </message>
    <message>
        <source>Now toss 50 times, and write each toss down. Ring your longest run.</source>
        <translation>Lanza 50 veces y apunta cada lanzamiento. Rodea tu racha más larga.</translation>
    </message>
    <message>
        <source>We predicted</source>
        <translation>Predijimos</translation>
    </message>
    <message>
        <source>We tossed</source>
        <translation>Salió</translation>
    </message>
    <message>
        <source>Call out your longest run.</source>
        <translation>Di en voz alta tu racha más larga.</translation>
    </message>
    <message>
        <source>Draw lots for two groups. The coin group is our control: it shows what luck alone scores.</source>
        <translation>Sortead dos grupos. El grupo moneda es nuestro control: muestra cuánto acierta el puro azar.</translation>
    </message>
    <message>
        <source>The Oracle’s pocket rule: skip the first choice, then always guess the opposite of the choice before.</source>
        <translation>La regla de bolsillo del Oráculo: salta la primera elección y luego di siempre lo contrario de la anterior.</translation>
    </message>
    <message>
        <source>The computer scores the hand-ins by this rule. Here the score is {right} of {count}.</source>
        <translation>El ordenador puntúa las entregas con esta regla. Aquí son {right} de {count}.</translation>
    </message>
    <message>
        <source>Swap sheets and tick each right guess. Here the score is {right} of {count}.</source>
        <translation>Intercambiad las hojas y marcad cada acierto. Aquí son {right} de {count}.</translation>
    </message>
    <message>
        <source>{group}: your hand-ins are scored already. Call out your score only if you worked on paper.</source>
        <translation>{group}: vuestras entregas ya están puntuadas. Di tu resultado solo si trabajaste en papel.</translation>
    </message>
    <message>
        <source>We need scores from both groups. Step back to add them.</source>
        <translation>Necesitamos resultados de los dos grupos. Retrocede para añadirlos.</translation>
    </message>
    <message>
        <source>{group}: call out how many of the 49 guesses were right.</source>
        <translation>{group}: decid cuántos de los 49 intentos fueron aciertos.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Mean: {mean}</source>
        <translation>Media: {mean}</translation>
    </message>
    <message>
        <source>Our gap is {gap} right guesses. Could luck alone do that?</source>
        <translation>Nuestra diferencia es de {gap} aciertos. ¿Podría ser puro azar?</translation>
    </message>
    <message>
        <source>Our gap is {gap}: the Oracle did worse against people than against coins. Could luck do that?</source>
        <translation>Nuestra diferencia es {gap}: el Oráculo lo hizo peor contra personas que contra monedas. ¿Puede ser azar?</translation>
    </message>
    <message>
        <source>Work out each group’s mean. Then find the gap: free mean minus coin mean.</source>
        <translation>Calculad la media de cada grupo. Luego, la diferencia: grupo libre menos grupo moneda.</translation>
    </message>
    <message>
        <source>The same scores, dealt out by luck. This gap is {shuffled}. Our real gap was {gap}.</source>
        <translation>Los mismos resultados, repartidos al azar. Esta diferencia es {shuffled}. La nuestra fue {gap}.</translation>
    </message>
    <message>
        <source>If the groups make no difference, any score could have been in either. Let’s shuffle the labels.</source>
        <translation>Si el grupo no influye, cada resultado podría estar en cualquiera de los dos. Barajemos las etiquetas.</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Barajar otra vez</translation>
    </message>
    <message>
        <source>Shuffle the labels</source>
        <translation>Barajar las etiquetas</translation>
    </message>
    <message>
        <source>Our gap: {gap}</source>
        <translation>Nuestra diferencia: {gap}</translation>
    </message>
    <message>
        <source>We test whether people are easier to guess, so we shade from our gap to the right. What percentage is shaded?</source>
        <translation>Probamos si las personas son más fáciles de adivinar, así que sombreamos desde nuestra diferencia a la derecha. ¿Qué porcentaje es?</translation>
    </message>
    <message>
        <source>Shuffle 1,000 times</source>
        <translation>Barajar 1000 veces</translation>
    </message>
    <message>
        <source>Each shuffle makes one dot. How often will luck reach our gap?</source>
        <translation>Cada reparto da un punto. ¿Cuántas veces alcanzará el azar nuestra diferencia?</translation>
    </message>
    <message>
        <source>Our median prediction was {predicted}. Against the free group, the Oracle’s median was {scored}.</source>
        <translation>La mediana de nuestras predicciones fue {predicted}. Contra el grupo libre, la del Oráculo fue {scored}.</translation>
    </message>
    <message>
        <source>Back to our predictions. Did the Oracle do better than we expected, or worse?</source>
        <translation>Volvamos a nuestras predicciones. ¿Lo hizo el Oráculo mejor o peor de lo esperado?</translation>
    </message>
    <message>
        <source>Total: {total}</source>
        <translation>Total: {total}</translation>
    </message>
    <message>
        <source>Shaded: {count} of {total}</source>
        <translation>Sombreadas: {count} de {total}</translation>
    </message>
    <message>
        <source>1,000 more</source>
        <translation>1000 más</translation>
    </message>
    <message>
        <source>Of all possible shuffles, {share} land at our gap or to its right. That is our exact p-value. Under 5% is called significant.</source>
        <translation>De todos los repartos posibles, {share} cae en nuestra diferencia o a su derecha. Es nuestro valor p exacto. Por debajo del 5 % se llama significativo.</translation>
    </message>
    <message>
        <source>Luck seldom does that. It is evidence, not proof, that free choices are easier to guess than coins.</source>
        <translation>El azar rara vez hace eso. Es un indicio, no una prueba, de que es más fácil adivinar a personas que a monedas.</translation>
    </message>
    <message>
        <source>It bets on a habit: our free group switched sides more often than the coins did.</source>
        <translation>Apuesta por una manía: nuestro grupo libre cambió de lado más que las monedas.</translation>
    </message>
    <message>
        <source>That is weak evidence. More pupils could settle it.</source>
        <translation>Es un indicio débil. Con más alumnos podría aclararse.</translation>
    </message>
    <message>
        <source>It bets on a habit, switching sides too often, which our free group may have.</source>
        <translation>Apuesta por una manía, cambiar demasiado de lado, que quizá tenga nuestro grupo libre.</translation>
    </message>
    <message>
        <source>Our gap goes the other way, and only {share} of shuffles go that low. Luck seldom does that.</source>
        <translation>Nuestra diferencia va en sentido contrario, y solo {share} de los repartos baja tanto. El azar rara vez hace eso.</translation>
    </message>
    <message>
        <source>It bet on switching, and our free group switched too seldom. Overcorrecting is a habit too.</source>
        <translation>Apostó por los cambios, y nuestro grupo libre cambió demasiado poco. Corregirse de más también es una manía.</translation>
    </message>
    <message>
        <source>Our coin group scored more than our free group, which no rule can arrange. Check their scores.</source>
        <translation>Nuestro grupo moneda puntuó más que el libre, y eso no lo logra ninguna regla. Revisad sus resultados.</translation>
    </message>
    <message>
        <source>Our gap goes the other way. {share} of shuffles go that low, so luck could have made it.</source>
        <translation>Nuestra diferencia va en sentido contrario. {share} de los repartos baja tanto, así que pudo ser azar.</translation>
    </message>
    <message>
        <source>It bets on switching, and our free group switched less than our coins, by luck or by overcorrecting.</source>
        <translation>Apuesta por los cambios, y nuestro grupo libre cambió menos que nuestras monedas, por azar o por corregirse de más.</translation>
    </message>
    <message>
        <source>Luck could have made our gap. That does not prove that the groups are alike.</source>
        <translation>El azar pudo causar nuestra diferencia. Eso no demuestra que los grupos sean iguales.</translation>
    </message>
    <message>
        <source>It bets that people switch sides too often, and we have not shown that our free group did.</source>
        <translation>Apuesta a que la gente cambia demasiado de lado, y no hemos mostrado que nuestro grupo libre lo hiciera.</translation>
    </message>
    <message>
        <source>The Oracle reads no minds.</source>
        <translation>El Oráculo no lee la mente.</translation>
    </message>
    <message>
        <source>(dots chose freely, rings tossed)</source>
        <translation>(los puntos eligieron; los aros lanzaron)</translation>
    </message>
    <message>
        <source>Gap: {gap}</source>
        <translation>Diferencia: {gap}</translation>
    </message>
    <message>
        <source>Longest run: {length}</source>
        <translation>Racha más larga: {length}</translation>
    </message>
    <message>
        <source>Our median prediction was {guess}. Our median longest run was {run}.</source>
        <translation>La mediana de nuestras predicciones fue {guess}. La de nuestras rachas más largas fue {run}.</translation>
    </message>
    <message>
        <source>Find the median of each row. Did the coins make longer runs than we predicted, or shorter?</source>
        <translation>Buscad la mediana de cada fila. ¿Las rachas de las monedas fueron más largas de lo previsto o más cortas?</translation>
    </message>
    <message>
        <source>Each of these {count} dots is 50 tosses of a fair coin. Click a stack to see one.</source>
        <translation>Cada uno de estos {count} puntos son 50 tiradas de una moneda justa. Haz clic en una columna para ver uno.</translation>
    </message>
    <message>
        <source>Open another dot</source>
        <translation>Abrir otro punto</translation>
    </message>
    <message>
        <source>The computer can toss 50 times too. Each go makes one dot.</source>
        <translation>El ordenador también sabe lanzar 50 veces. Cada tanda da un punto.</translation>
    </message>
    <message>
        <source>One go</source>
        <translation>Una tanda</translation>
    </message>
    <message>
        <source>Ten goes</source>
        <translation>Diez tandas</translation>
    </message>
    <message>
        <source>Longest run in a class of {count}</source>
        <translation>Racha más larga en una clase de {count}</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} de {total}</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más corta</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>Now each dot is the longest run in a class of {count}. Of these classes, {share} reach {length}.</source>
        <translation>Ahora cada punto es la racha más larga de una clase de {count}. De estas clases, {share} llega a {length}.</translation>
    </message>
    <message>
        <source>Worked out exactly, one fair coin makes a run of {length} or more with a chance of {share}.</source>
        <translation>Con el cálculo exacto, una moneda justa hace una racha de {length} o más con una probabilidad de {share}.</translation>
    </message>
    <message>
        <source>No. The usual line is 5%, and our p-value is {share}. Luck could have made our run.</source>
        <translation>No. El límite habitual es el 5 %, y nuestro valor p es {share}. El azar pudo hacer nuestra racha.</translation>
    </message>
    <message>
        <source>Single coins</source>
        <translation>Monedas sueltas</translation>
    </message>
    <message>
        <source>Whole classes</source>
        <translation>Clases enteras</translation>
    </message>
    <message>
        <source>{share} of these fair coins made a run of {length} or more. Drag the line.</source>
        <translation>El {share} de estas monedas justas hizo una racha de {length} o más. Arrastra la línea.</translation>
    </message>
    <message>
        <source>The shaded dots are fair coins with a run of {length} or more. What percentage is that?</source>
        <translation>Los puntos sombreados son monedas justas con una racha de {length} o más. ¿Qué porcentaje es?</translation>
    </message>
    <message>
        <source>Our longest run was {length}. Is that good evidence of a trick coin?</source>
        <translation>Nuestra racha más larga fue de {length}. ¿Es un buen indicio de una moneda trucada?</translation>
    </message>
    <message>
        <source>But we picked the longest of {count}. The chance that at least one goes that far is {share}.</source>
        <translation>Pero elegimos la más larga de {count}. La probabilidad de que al menos una llegue tan lejos es {share}.</translation>
    </message>
    <message>
        <source>That is our p-value.</source>
        <translation>Ese es nuestro valor p.</translation>
    </message>
    <message>
        <source>Check the count, and toss that coin again.</source>
        <translation>Revisad el recuento y volved a lanzar esa moneda.</translation>
    </message>
    <message>
        <source>It is evidence, since our p-value is under 5%, but not proof. Check the count, and toss that coin again.</source>
        <translation>Es un indicio, pues nuestro valor p es menor del 5 %, pero no una prueba. Revisad el recuento y volved a lanzar esa moneda.</translation>
    </message>
    <message>
        <source>No runs are in yet. Step back to add them.</source>
        <translation>Aún no hay rachas. Retrocede para añadirlas.</translation>
    </message>
    <message>
        <source>{pattern} against {rival}. {coin}. {caption}</source>
        <translation>{pattern} contra {rival}. {coin}. {caption}</translation>
    </message>
    <message>
        <source>‹ Done</source>
        <translation>‹ Listo</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>The last {length} tosses</source>
        <translation>Las últimas {length} tiradas</translation>
    </message>
    <message>
        <source>One coin for both of you. It lands heads {share} of the time.</source>
        <translation>Una moneda para ambos. Sale cara el {share} de las veces.</translation>
    </message>
    <message>
        <source>One coin for both of you. It lands tails {share} of the time.</source>
        <translation>Una moneda para los dos. Sale cruz el {share} de las veces.</translation>
    </message>
    <message>
        <source>One coin for both of you</source>
        <translation>Una moneda para ambos</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>1.ª elección</translation>
    </message>
    <message>
        <source>second pick</source>
        <translation>2.ª elección</translation>
    </message>
    <message>
        <source>one toss from winning</source>
        <translation>a una tirada de ganar</translation>
    </message>
    <message>
        <source>{matched} of {length} matched</source>
        <translation>{matched} de {length}</translation>
    </message>
    <message>
        <source>Each of you picks a pattern of heads and tails.</source>
        <translation>Cada cual elige un patrón de caras y cruces.</translation>
    </message>
    <message>
        <source>One coin is tossed, again and again, for both of you.</source>
        <translation>Se lanza una sola moneda para ambos, una y otra vez.</translation>
    </message>
    <message>
        <source>Whoever’s pattern comes up first takes the game.</source>
        <translation>El patrón que salga antes gana el juego.</translation>
    </message>
    <message>
        <source>Keys: {heads} and {tails} build your pattern, Backspace takes a coin back, and Enter tosses.</source>
        <translation>Teclas: {heads} y {tails} forman tu patrón, Retroceso quita una moneda y Enter lanza.</translation>
    </message>
    <message>
        <source>Penney’s game</source>
        <translation>Juego de Penney</translation>
    </message>
    <message>
        <source>The Hustler has picked {pattern} first: which pattern beats it?</source>
        <translation>El Pícaro ha elegido {pattern} primero: ¿qué patrón le gana?</translation>
    </message>
    <message>
        <source>Take the opposite of his second coin, and put it in front of his first two.</source>
        <translation>Toma lo contrario de su segunda moneda y ponlo delante de sus dos primeras.</translation>
    </message>
    <message>
        <source>Race any two patterns, and see why one wins.</source>
        <translation>Enfrenta dos patrones y descubre por qué gana uno.</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for Pause</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for One toss</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Quitar una</translation>
    </message>
    <message>
        <source>Coin {number} is {side}: turn it over</source>
        <translation>La moneda {number} es {side}: voltéala</translation>
    </message>
    <message>
        <source>I have no plan at all. Ready?</source>
        <translation>No tengo ningún plan. ¿Empezamos?</translation>
    </message>
    <message>
        <source>Even I don’t know what I’ll throw!</source>
        <translation>¡Ni yo sé qué voy a sacar!</translation>
    </message>
    <message>
        <source>You’re back! What were we doing?</source>
        <translation>¡Volviste! ¿En qué estábamos?</translation>
    </message>
    <message>
        <source>Ooh, was that good?</source>
        <translation>Uy, ¿eso fue bueno?</translation>
    </message>
    <message>
        <source>I didn’t even mean to!</source>
        <translation>¡Fue sin querer!</translation>
    </message>
    <message>
        <source>Ha! Nice one.</source>
        <translation>¡Ja! Muy buena.</translation>
    </message>
    <message>
        <source>Whoops-a-daisy.</source>
        <translation>¡Cataplum!</translation>
    </message>
    <message>
        <source>I’m on a roll! It means nothing!</source>
        <translation>¡Todo me sale rodado! ¡Y no significa nada!</translation>
    </message>
    <message>
        <source>Pure luck, I promise.</source>
        <translation>Pura suerte, lo prometo.</translation>
    </message>
    <message>
        <source>Wow! Luck comes in clumps, you know.</source>
        <translation>¡Guau! La suerte viene en rachas, ¿sabías?</translation>
    </message>
    <message>
        <source>Stop, I’m getting dizzy!</source>
        <translation>¡Para, que me mareo!</translation>
    </message>
    <message>
        <source>We’re level? How did that happen?</source>
        <translation>¿Empatamos? ¿Cómo pasó eso?</translation>
    </message>
    <message>
        <source>You caught me up! Wheee!</source>
        <translation>¡Me alcanzaste! ¡Yupi!</translation>
    </message>
    <message>
        <source>Wait, I only need one more?</source>
        <translation>Espera, ¿solo me falta uno?</translation>
    </message>
    <message>
        <source>One more for you. I can’t look!</source>
        <translation>Te falta uno. ¡No quiero mirar!</translation>
    </message>
    <message>
        <source>I won? I wasn’t even trying!</source>
        <translation>¿Gané? ¡Si ni lo intentaba!</translation>
    </message>
    <message>
        <source>It could just as well have been you.</source>
        <translation>Igual podías haber ganado tú.</translation>
    </message>
    <message>
        <source>You won! Nobody knows why!</source>
        <translation>¡Ganaste! ¡Nadie sabe por qué!</translation>
    </message>
    <message>
        <source>That’s how I roll. Badly, today.</source>
        <translation>Lo mío es dar tumbos. Hoy, de los malos.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Tumbos</translation>
    </message>
    <message>
        <source>Throws at random. Can’t read you, and can’t be read.</source>
        <translation>Juega al azar. Ni te adivina ni se deja adivinar.</translation>
    </message>
    <message>
        <source>There is</source>
        <translation>Sí, la hay</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>I’m Pip, and they say that I’m easy to outsmart. Can you find my habit in {count} throws?</source>
        <translation>Soy Pip, y dicen que es fácil ganarme. ¿Puedes descubrir mi manía en {count} jugadas?</translation>
    </message>
    <message>
        <source>My throws so far: rock {rock}, paper {paper}, scissors {scissors}. Rounds left: {left}.</source>
        <translation>Mis jugadas hasta ahora: piedra {rock}, papel {paper}, tijera {scissors}. Rondas que quedan: {left}.</translation>
    </message>
    <message>
        <source>You beat me! Was that luck, or did you spot something?</source>
        <translation>¡Me ganaste! ¿Fue suerte o notaste algo?</translation>
    </message>
    <message>
        <source>You didn’t beat me! But would I last through a long match?</source>
        <translation>¡No me ganaste! Pero ¿aguantaría yo una partida larga?</translation>
    </message>
    <message>
        <source>{count} rounds against Pip</source>
        <translation>{count} rondas contra Pip</translation>
    </message>
    <message>
        <source>Pick one throw, and play it against me {count} times. Which would win most?</source>
        <translation>Elige una jugada y úsala contra mí {count} veces. ¿Cuál ganaría más?</translation>
    </message>
    <message>
        <source>Ouch: I throw rock two times in three. Once you know my favourite, you know what beats me.</source>
        <translation>Ay: saco piedra dos de cada tres veces. Si conoces mi favorita, ya sabes cómo ganarme.</translation>
    </message>
    <message>
        <source>Ouch: in the long run I throw rock two times in three, and paper beats it. In our short match it was {rocks} in {count}, but that was just luck.</source>
        <translation>Ay: a la larga saco piedra dos de cada tres veces, y el papel le gana. En nuestra corta partida fueron {rocks} de {count}, pero eso fue azar.</translation>
    </message>
    <message>
        <source>I came out ahead, though you used each throw about equally. That was luck, or a habit in the order of your throws.</source>
        <translation>Quedé por delante, aunque usaste cada jugada casi por igual. Fue suerte, o una manía en el orden de tus jugadas.</translation>
    </message>
    <message>
        <source>I came out ahead. Let us see what you showed me.</source>
        <translation>Salí ganando. Veamos qué me has mostrado.</translation>
    </message>
    <message>
        <source>You held me off, for now. But let us see what you showed me.</source>
        <translation>Me has resistido, por ahora. Pero veamos qué me has mostrado.</translation>
    </message>
    <message>
        <source>Your throws against the Oracle</source>
        <translation>Tus jugadas contra el Oráculo</translation>
    </message>
    <message>
        <source>Here is your mix of throws. If you kept to it, which throw would beat you most?</source>
        <translation>Esta es tu mezcla de jugadas. Si siguieras con ella, ¿qué jugada te ganaría más?</translation>
    </message>
    <message>
        <source>I can do better. Look for the throw that beats many of yours and loses to few.</source>
        <translation>Puedo hacerlo mejor. Busca la jugada que vence a muchas de las tuyas y pierde con pocas.</translation>
    </message>
    <message>
        <source>Yes, that would put me about {lead} points ahead in 100 rounds. Even a small gap can be used.</source>
        <translation>Sí, así te sacaría unos {lead} puntos en 100 rondas. Hasta una diferencia pequeña se puede aprovechar.</translation>
    </message>
    <message>
        <source>I’m Tumble. Is there a way to play this game that nobody can outsmart, even if you tell them your plan?</source>
        <translation>Soy Tumbos. ¿Hay una forma de jugar que nadie pueda superar, aunque le cuentes tu plan?</translation>
    </message>
    <message>
        <source>Hee hee, that one gets no real lead on me. Try another!</source>
        <translation>Ji, ji, con esa no me sacas ventaja de verdad. ¡Prueba otra!</translation>
    </message>
    <message>
        <source>I am the Oracle, and I shall look for your habits as you did for Pip’s. Rounds left: {left}.</source>
        <translation>Soy el Oráculo, y buscaré tus hábitos como tú los de Pip. Rondas restantes: {left}.</translation>
    </message>
    <message>
        <source>A mix with a favourite</source>
        <translation>Una mezcla con una favorita</translation>
    </message>
    <message>
        <source>Your mix was nearly even, so suppose you had thrown these. Which throw would beat you most?</source>
        <translation>Tu mezcla era casi pareja, así que imagina que sacaste estas. ¿Qué jugada te ganaría más?</translation>
    </message>
    <message>
        <source>Each dot is a mix of throws. Drag the blue one, or add throws, to find the easiest mix to beat.</source>
        <translation>Cada punto es una mezcla de jugadas. Arrastra el azul o añade jugadas para hallar la más fácil de vencer.</translation>
    </message>
    <message>
        <source>A corner: always the same throw. I would win every single round.</source>
        <translation>Una esquina: siempre la misma jugada. Yo ganaría todas las rondas.</translation>
    </message>
    <message>
        <source>A third of each, and I earn nothing. You were right: here is the one unbeatable mix.</source>
        <translation>Un tercio de cada una, y no saco nada. Tenías razón: esta es la única mezcla invencible.</translation>
    </message>
    <message>
        <source>A third of each, and I earn nothing. You said “no way”, yet this one mix is unbeatable.</source>
        <translation>Un tercio de cada una, y no saco nada. Dijiste «imposible», pero esta mezcla es invencible.</translation>
    </message>
    <message>
        <source>I feed on whatever you throw too often. What if nothing were your favourite?</source>
        <translation>Me alimento de lo que sacas de más. ¿Y si no tuvieras favorita?</translation>
    </message>
    <message>
        <source>I know your mix, and I always pick the best reply. Find a mix that earns me nothing.</source>
        <translation>Conozco tu mezcla y siempre elijo la mejor respuesta. Halla una con la que yo no saque nada.</translation>
    </message>
    <message>
        <source>Always paper</source>
        <translation>Siempre papel</translation>
    </message>
    <message>
        <source>A third of each</source>
        <translation>A tercios</translation>
    </message>
    <message>
        <source>It wins big</source>
        <translation>Arrasa</translation>
    </message>
    <message>
        <source>Yes, a draw apart from luck, even against Pip! Safe also means that you never really get ahead.</source>
        <translation>¡Sí, empate salvo por la suerte, incluso contra Pip! Ir sobre seguro también es no sacar nunca ventaja.</translation>
    </message>
    <message>
        <source>Surprise: a draw apart from luck, even against Pip! Safe also means that you never really get ahead.</source>
        <translation>Sorpresa: ¡empate salvo por la suerte, incluso contra Pip! Ir sobre seguro también es no sacar nunca ventaja.</translation>
    </message>
    <message>
        <source>It loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>About even</source>
        <translation>Casi empate</translation>
    </message>
    <message>
        <source>A third of each is how I play! How will it do against Pip, who loves rock?</source>
        <translation>¡Un tercio de cada una: así juego yo! ¿Cómo le irá a eso contra Pip, que adora la piedra?</translation>
    </message>
    <message>
        <source>Go in order</source>
        <translation>Ir en orden</translation>
    </message>
    <message>
        <source>Roll a die</source>
        <translation>Tirar un dado</translation>
    </message>
    <message>
        <source>{count} rounds against the Oracle</source>
        <translation>{count} rondas contra el Oráculo</translation>
    </message>
    <message>
        <source>To get a third of each, you could go rock, paper, scissors in order, or roll a die. Which is safe?</source>
        <translation>Para sacar un tercio de cada una, puedes ir en orden (piedra, papel, tijera) o tirar un dado. ¿Qué es seguro?</translation>
    </message>
    <message>
        <source>A fixed order gets read, but against a die only luck counts. When in doubt, be truly random!</source>
        <translation>Un orden fijo se adivina, pero contra un dado solo cuenta la suerte. Ante la duda, ¡azar de verdad!</translation>
    </message>
    <message>
        <source>Oops, the order gave you away! Now try the die.</source>
        <translation>¡Uy, el orden te delató! Ahora prueba el dado.</translation>
    </message>
    <message>
        <source>Yes, nobody can read a die, so that score is pure luck. Now try going in order.</source>
        <translation>Sí, nadie adivina un dado, así que ese marcador es pura suerte. Ahora prueba ir en orden.</translation>
    </message>
    <message>
        <source>The unbeatable throw</source>
        <translation>La jugada invencible</translation>
    </message>
    <message>
        <source>Lost {count}</source>
        <translation>Perdidas: {count}</translation>
    </message>
    <message>
        <source>Won {count}</source>
        <translation>Ganadas: {count}</translation>
    </message>
    <message>
        <source>{way}: won {won}, lost {lost}</source>
        <translation>{way}: ganadas {won}, perdidas {lost}</translation>
    </message>
    <message>
        <source>Your mix</source>
        <translation>Tu mezcla</translation>
    </message>
    <message>
        <source>The best reply</source>
        <translation>La mejor respuesta</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Penny’s pattern</source>
        <translation>Patrón de Penny</translation>
    </message>
    <message>
        <source>Flipped: it wins {wins} in 100. Its wait:</source>
        <translation>Volteada: gana {wins} de 100. Su espera:</translation>
    </message>
    <message>
        <source>Not flipped: it wins {wins} in 100. Its wait:</source>
        <translation>Sin voltear: gana {wins} de 100. Su espera:</translation>
    </message>
    <message>
        <source>My second coin is always your last. Start with it too, and your reply overlaps itself and is slow: that’s why the trick flips it!</source>
        <translation>Mi segunda moneda es siempre tu última. Si también empiezas con ella, tu patrón se solapa y es lento: ¡por eso el truco la voltea!</translation>
    </message>
    <message>
        <source>{reply} doesn’t end the way my {rival} begins: its last two coins must be my first two.</source>
        <translation>{reply} no acaba como empieza mi {rival}: sus dos últimas monedas deben ser mis dos primeras.</translation>
    </message>
    <message>
        <source>{reply} does end the way my {rival} begins. But it overlaps itself, so it is slow.</source>
        <translation>{reply} sí acaba como empieza mi {rival}. Pero se solapa consigo mismo, así que es lento.</translation>
    </message>
    <message>
        <source>Against {pattern}:</source>
        <translation>Contra {pattern}:</translation>
    </message>
    <message>
        <source>Now race me. Build a reply to each of mine that ends the way mine begins, and is as quick as can be.</source>
        <translation>Ahora, contra mí. Crea para cada patrón mío una respuesta que acabe como empieza el mío y sea lo más rápida posible.</translation>
    </message>
    <message>
        <source>Three best replies, and each starts with my second coin flipped. That’s the Hustler’s trick!</source>
        <translation>Las tres mejores respuestas, y todas empiezan con mi segunda moneda volteada. ¡Es el truco del Pícaro!</translation>
    </message>
    <message>
        <source>Why flip it?</source>
        <translation>¿Por qué voltearla?</translation>
    </message>
    <message>
        <source>+{lead}</source>
        <translation>+{lead}</translation>
    </message>
    <message>
        <source>points ahead of you, on average, after 100 rounds</source>
        <translation>puntos de ventaja, en promedio, tras 100 rondas</translation>
    </message>
    <message>
        <source>Rock {rock}, paper {paper}, scissors {scissors}: the best reply gets {lead} ahead in 100 rounds</source>
        <translation>Piedra {rock}, papel {paper}, tijera {scissors}: la mejor respuesta saca {lead} de ventaja en 100 rondas</translation>
    </message>
    <message>
        <source>Its throw is sealed. What’s yours?</source>
        <translation>Ya selló su jugada. ¿Qué sacas tú?</translation>
    </message>
    <message>
        <source>Rock beats scissors beats paper beats rock.</source>
        <translation>Piedra vence a tijera, tijera a papel y papel a piedra.</translation>
    </message>
    <message>
        <source>The same throw.</source>
        <translation>La misma jugada.</translation>
    </message>
    <message>
        <source>A tie: nobody scores.</source>
        <translation>Empate: nadie anota.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>La piedra rompe la tijera.</translation>
    </message>
    <message>
        <source>Paper wraps rock.</source>
        <translation>El papel envuelve la piedra.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>La tijera corta el papel.</translation>
    </message>
    <message>
        <source>{name} scores.</source>
        <translation>Punto para {name}.</translation>
    </message>
    <message>
        <source>You score.</source>
        <translation>Punto para ti.</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>La próxima</translation>
    </message>
    <message>
        <source>Its throw</source>
        <translation>Su jugada</translation>
    </message>
    <message>
        <source>Throw together, or take turns.</source>
        <translation>Jueguen a la vez o por turnos.</translation>
    </message>
    <message>
        <source>Use your own keys, or click one after the other.</source>
        <translation>Usen sus teclas o hagan clic por turnos.</translation>
    </message>
    <message>
        <source>Hand over the mouse, or {name} can use their keys.</source>
        <translation>Pasa el ratón, o que {name} use sus teclas.</translation>
    </message>
    <message>
        <source>{name} has chosen.</source>
        <translation>{name} ya eligió.</translation>
    </message>
    <message>
        <source>{name}, your throw.</source>
        <translation>{name}, te toca.</translation>
    </message>
    <message>
        <source>Click, or use your keys.</source>
        <translation>Haz clic o usa tus teclas.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ya eligió</translation>
    </message>
    <message>
        <source>Keys: {R}, {P} and {S}. With a friend, one of you has 1, 2 and 3, and the other 7, 8 and 9. A tie scores for nobody.</source>
        <translation>Teclas: {R}, {P} y {S}. Entre dos, alguien usa 1, 2 y 3, y su rival 7, 8 y 9. En un empate nadie anota.</translation>
    </message>
    <message>
        <source>Rock-paper-scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
    <message>
        <source>This player threw rock, rock, scissors, rock: what do you throw?</source>
        <translation>Esta persona sacó piedra, piedra, tijera, piedra: ¿qué sacas tú?</translation>
    </message>
    <message>
        <source>Which throw beats the one that came up most?</source>
        <translation>¿Qué jugada gana a la que más ha salido?</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for rock</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for paper</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the key for scissors</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>Made-up class</source>
        <translation>Clase simulada</translation>
    </message>
    <message>
        <source>Which lesson is your class doing?</source>
        <translation>¿Qué lección hace tu clase?</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>Tu línea</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Guardar como archivo</translation>
    </message>
    <message>
        <source>This line holds your answers. Send all of it to your teacher, or save it.</source>
        <translation>Esta línea contiene tus respuestas. Envíasela entera a tu profe, o guárdala.</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Copiar la línea</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Siguiente alumno</translation>
    </message>
    <message>
        <source>Copied. Now paste it where your teacher says.</source>
        <translation>Copiada. Ahora pégala donde te diga tu profe.</translation>
    </message>
    <message>
        <source>What is your name? Give your first name and surname.</source>
        <translation>¿Cómo te llamas? Escribe tu nombre y tu apellido.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your line is only copied. Leave once you have pasted it where your teacher says.</source>
        <translation>Tu línea solo está copiada. Sal cuando la hayas pegado donde te diga tu profe.</translation>
    </message>
    <message>
        <source>Your answers are not kept here. Hand them in first.</source>
        <translation>Tus respuestas no se guardan aquí. Entrégalas primero.</translation>
    </message>
    <message>
        <source>Leave this page?</source>
        <translation>¿Salir de esta página?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Step {step} of {count}</source>
        <translation>Paso {step} de {count}</translation>
    </message>
    <message>
        <source>The numbers that you typed have not been added yet.</source>
        <translation>Los números que has escrito aún no se han añadido.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a step</comment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>This class is made up. Go back to your own class to add hand-ins.</source>
        <translation>Esta clase es inventada. Vuelve a la tuya para añadir entregas.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Siguiente parada</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>‹ Path</source>
        <translation>‹ Camino</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Otro reto</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for New puzzle</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>‹ Undo</source>
        <translation>‹ Deshacer</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivel {level}</translation>
    </message>
    <message>
        <source>Level {level} · {place}/{count}</source>
        <translation>Nivel {level} · {place}/{count}</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Otro nivel</translation>
    </message>
    <message>
        <source>‹ Step back</source>
        <translation>‹ Paso atrás</translation>
    </message>
    <message>
        <source>What you have done in this go will be cleared.</source>
        <translation>Se borrará lo que has hecho en este intento.</translation>
    </message>
    <message>
        <source>Start again from the beginning?</source>
        <translation>¿Empezar desde el principio?</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} de {most} estrellas</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>¡Capítulo completado!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>You have won every trophy, and {stars} of {most} stars. Chance has few tricks left to play on you.</source>
        <translation>Has ganado todos los trofeos y {stars} de {most} estrellas. Al azar le quedan pocos trucos con que engañarte.</translation>
    </message>
    <message>
        <source>They give away</source>
        <translation>Te revelan</translation>
    </message>
    <message>
        <source>You answer</source>
        <translation>Tú respondes</translation>
    </message>
    <message>
        <source>Three games, one secret: whoever gives something away can be beaten. To be safe yourself, pick second in Penney’s game, and in the others let a coin or a die pick.</source>
        <translation>Tres juegos, un secreto: a quien revela algo se le puede ganar. Para estar a salvo, elige después en el juego de Penney, y en los otros deja elegir a una moneda o un dado.</translation>
    </message>
    <message>
        <source>{reply} will not do.</source>
        <translation>{reply} no sirve.</translation>
    </message>
    <message>
        <source>Just so.</source>
        <translation>Eso es.</translation>
    </message>
    <message>
        <source>I am the Oracle, and I ask you to read others, once in each game.</source>
        <translation>Soy el Oráculo, y te pido que leas a otros, una vez en cada juego.</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Volver al Camino</translation>
    </message>
    <message>
        <source>Face the Oracle</source>
        <translation>Reta al Oráculo</translation>
    </message>
    <message>
        <source>The Path</source>
        <translation>El Camino</translation>
    </message>
    <message>
        <source>{first} {wins} – {losses} {second}</source>
        <translation>{first} {wins} – {losses} {second}</translation>
    </message>
    <message>
        <source>‹ Newer</source>
        <translation>‹ Recientes</translation>
    </message>
    <message>
        <source>Older ›</source>
        <translation>Antiguas ›</translation>
    </message>
    <message>
        <source>{game} against {name}</source>
        <translation>{game} contra {name}</translation>
    </message>
    <message>
        <source>Unfinished at {wins}–{losses}</source>
        <translation>Sin terminar, {wins}–{losses}</translation>
    </message>
    <message>
        <source>{verdict} ({wins}–{losses})</source>
        <translation>{verdict} ({wins}–{losses})</translation>
    </message>
    <message>
        <source>{match}, {time}</source>
        <translation>{match}, {time}</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>There is no replay of this match.</source>
        <translation>Esta partida no tiene repetición.</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Jugador: {name}</translation>
    </message>
    <message>
        <source>How easy are you to guess?</source>
        <translation>¿Es fácil adivinarte?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>You were hard to read: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Fuiste difícil de leer: se adivinó el {share} de tus jugadas, y el azar da un {chance}</translation>
    </message>
    <message>
        <source>It could be luck: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Puede ser suerte: se adivinó el {share} de tus jugadas, y el azar da un {chance}</translation>
    </message>
    <message>
        <source>Play {fewest} moves or more against an opponent that tries to read you, and your line starts here.</source>
        <translation>Haz {fewest} jugadas o más contra un rival que intente leerte, y tu línea empezará aquí.</translation>
    </message>
    <message>
        <source>Opponents that try to read you guessed {guessed} of your latest {counted} moves, and won those rounds. Each dot is a match, or part of a long one.</source>
        <translation>Los rivales que intentan leerte adivinaron {guessed} de tus últimas {counted} jugadas y ganaron esas rondas. Cada punto es una partida, o parte de una larga.</translation>
    </message>
    <message>
        <source>Pure chance {share}</source>
        <translation>Puro azar {share}</translation>
    </message>
    <message>
        <source>{game}: how often your moves were guessed</source>
        <translation>{game}: cuántas veces se adivinaron tus jugadas</translation>
    </message>
    <message>
        <source>You, oldest first: {shares}</source>
        <translation>Tú, de antes a ahora: {shares}</translation>
    </message>
    <message>
        <source>You lately {share}</source>
        <translation>Tú ahora {share}</translation>
    </message>
    <message>
        <source>You can be read: {share} of your moves were guessed, where chance gives {chance}</source>
        <translation>Se te puede leer: se adivinó el {share} de tus jugadas, y el azar da un {chance}</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Se borró.</translation>
    </message>
    <message>
        <source>A match that is being played in another window was kept.</source>
        <translation>Se conservó una partida que se está jugando en otra ventana.</translation>
    </message>
    <message>
        <source>Nothing was deleted: that player is playing in another window.</source>
        <translation>No se borró nada: ese jugador está jugando en otra ventana.</translation>
    </message>
    <message>
        <source>Nothing was deleted: another program has the history locked. Try again.</source>
        <translation>No se borró nada: otro programa tiene bloqueado el historial. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Nothing was deleted: the history cannot be changed just now.</source>
        <translation>No se borró nada: ahora no se puede cambiar el historial.</translation>
    </message>
    <message>
        <source>The Oracle has forgotten you.</source>
        <translation>El Oráculo te ha olvidado.</translation>
    </message>
    <message>
        <source>It leaves your records, and its opponent forgets it. This cannot be undone.</source>
        <translation>Saldrá de tus resultados y el rival la olvidará. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>¿Borrar esta partida?</translation>
    </message>
    <message>
        <source>Your record goes too, and so do your matches with friends. The Oracle forgets you. Your stars stay. This cannot be undone.</source>
        <translation>También se borran tu balance y tus partidas con amigos. El Oráculo te olvida. Tus estrellas se quedan. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Everything of this player’s goes: stars, progress, what the Oracle knows, and every match, even those with friends. This cannot be undone.</source>
        <translation>Se borra todo lo de este jugador: estrellas, progreso, lo que sabe el Oráculo y todas sus partidas, incluso con amigos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>It will meet you as a stranger, in every game. Your matches and stars stay.</source>
        <translation>No te reconocerá en ningún juego. Tus partidas y estrellas se quedan.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete all your matches?</source>
        <translation>¿Borrar todas tus partidas?</translation>
    </message>
    <message>
        <source>Delete the player “{name}”?</source>
        <translation>¿Borrar al jugador «{name}»?</translation>
    </message>
    <message>
        <source>Make the Oracle forget you?</source>
        <translation>¿Hacer que el Oráculo te olvide?</translation>
    </message>
    <message>
        <source>{name} is not a saved class, or it is damaged.</source>
        <translation>{name} no es una clase guardada, o está dañada.</translation>
    </message>
    <message>
        <source>The two differ. Answers here: {here}. Answers in the file: {there}. Replacing cannot be undone.</source>
        <translation>Las dos son distintas. Respuestas aquí: {here}. Respuestas en el archivo: {there}. Reemplazarla no se puede deshacer.</translation>
    </message>
    <message>
        <source>“{name}” is on this computer already</source>
        <translation>«{name}» ya está en este ordenador</translation>
    </message>
    <message>
        <source>Replace it with the file</source>
        <translation>Reemplazar por el archivo</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar las dos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>Olvídame</translation>
    </message>
    <message>
        <source>Beaten, best {wins}–{losses}</source>
        <translation>Le ganaste, récord {wins}–{losses}</translation>
    </message>
    <message>
        <source>Points {wins}–{losses}</source>
        <translation>Puntos {wins}–{losses}</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Coin Games history</source>
        <translation>Historial de Coin Games</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Borrar todo…</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>wins and losses</comment>
        <translation>Balance</translation>
    </message>
    <message>
        <source>How readable</source>
        <translation>¿Te adivinan?</translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Ahora no se puede leer el historial.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>Two players at one computer.</source>
        <translation>Dos jugadores en una computadora.</translation>
    </message>
    <message>
        <source>{count} million</source>
        <translation>{count} mill.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>No match finished yet</source>
        <translation>Sin partidas completas</translation>
    </message>
    <message>
        <source>Won {won}, lost {lost}</source>
        <translation>Ganaste {won}, perdiste {lost}</translation>
    </message>
    <message>
        <source>Carry on from {wins}–{losses}</source>
        <translation>Seguir desde {wins}–{losses}</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>¿Quién juega contigo?</translation>
    </message>
    <message>
        <source>The player without a name</source>
        <translation>El jugador sin nombre</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
        <source>An endless match is neither won nor lost in your record.</source>
        <translation>Una partida sin fin no cuenta como ganada ni perdida.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>{name} ends it</source>
        <translation>La termina {name}</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>It counts as a loss for whoever gives up.</source>
        <translation>Cuenta como derrota para quien se rinde.</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <translation>{name} se rinde</translation>
    </message>
    <message>
        <source>It counts as a loss. If you choose another opponent instead, this match waits for you.</source>
        <translation>Cuenta como derrota. Si en cambio eliges otro rival, esta partida te espera.</translation>
    </message>
    <message>
        <source>The game that has begun counts as lost.</source>
        <translation>El juego empezado cuenta como perdido.</translation>
    </message>
    <message>
        <source>Its throws, sorted by</source>
        <translation>Sus jugadas, según</translation>
    </message>
    <message>
        <source>Call the rule</source>
        <translation>Decir la regla</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for Call the rule</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirme</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Here is my rule. Shall we see how it could be proved?</source>
        <translation>Aquí está mi regla. ¿Vemos cómo se podía demostrar?</translation>
    </message>
    <message>
        <source>All seven of this week’s rules! I need a holiday.</source>
        <translation>¡Las siete reglas de la semana! Necesito vacaciones.</translation>
    </message>
    <message>
        <source>Under par! I hardly had time to tick.</source>
        <translation>¡Bajo par! Casi no me dio tiempo a hacer tictac.</translation>
    </message>
    <message>
        <source>All right! You can read me like a clock.</source>
        <translation>¡Vale! Me lees como a un reloj.</translation>
    </message>
    <message>
        <source>Ow, my springs!</source>
        <translation>¡Ay, mis muelles!</translation>
    </message>
    <message>
        <source>My secret! My poor cogs!</source>
        <translation>¡Mi secreto! ¡Mis pobres engranajes!</translation>
    </message>
    <message>
        <source>I’ll have a new rule by morning. Just you wait.</source>
        <translation>Mañana tendré otra regla. Ya verás.</translation>
    </message>
    <message>
        <source>Find my cycle first. If no piece fits one of the tables, that cycle is wrong.</source>
        <translation>Busca primero mi ciclo. Si en una tabla no encaja ninguna pieza, ese no es.</translation>
    </message>
    <message>
        <source>“You before” is your throw two rounds back. Find the sorting where every table fits.</source>
        <translation>«Tú antes» es tu penúltima jugada. Busca el orden en que encajan todas las tablas.</translation>
    </message>
    <message>
        <source>Think that a row is a lie? Click its number. After a lie, my next four throws are true.</source>
        <translation>¿Una fila es mentira? Pulsa su número. Tras mentir, mis cuatro jugadas siguientes son ciertas.</translation>
    </message>
    <message>
        <source>I look back, and I have an exception too. Suspect a row? Click its number.</source>
        <translation>Miro atrás y tengo una excepción. ¿Sospechas de una fila? Pulsa su número.</translation>
    </message>
    <message>
        <source>Pencil in every piece that fits. Where two do, throw to test them.</source>
        <translation>Anota cada pieza que encaje. Donde encajen dos, juega para probarlas.</translation>
    </message>
    <message>
        <source>Your marks make one rule. Does it fit, and does no other?</source>
        <translation>Tus marcas dan una regla. ¿Encaja, y ninguna otra?</translation>
    </message>
    <message>
        <source>A test! Your rule and its rival disagree about my next throw.</source>
        <translation>¡Una prueba! Tu regla y su rival discrepan sobre mi próxima jugada.</translation>
    </message>
    <message>
        <source>Your pencil said {expected}. Is it wrong, or was I lying?</source>
        <translation>Tu lápiz decía {expected}. ¿Se equivoca, o he mentido?</translation>
    </message>
    <message>
        <source>The next round is a test. Throw {throw} in it: that heads for the test after, if you need one.</source>
        <translation>La próxima ronda es una prueba. Saca {throw}: así vas hacia la siguiente, por si hace falta.</translation>
    </message>
    <message>
        <source>There’s no arguing with that.</source>
        <translation>No hay nada que discutir.</translation>
    </message>
    <message>
        <source>Try both ways of sorting. Rules may still fit under either, so mark both.</source>
        <translation>Prueba los dos órdenes. Aún pueden encajar reglas en ambos, así que marca los dos.</translation>
    </message>
    <message>
        <source>One pair of throws breaks my rule, maybe one that you haven’t seen yet. Suspect a row? Click its number.</source>
        <translation>Un par de jugadas rompe mi regla, quizá uno que aún no has visto. ¿Sospechas de una fila? Pulsa su número.</translation>
    </message>
    <message>
        <source>Your marks make only {count} different rules, as some always throw alike.</source>
        <translation>Tus marcas dan solo {count} reglas distintas, pues algunas siempre juegan igual.</translation>
    </message>
    <message>
        <source>Your marks make {count} different rules. Where do they disagree?</source>
        <translation>Tus marcas dan {count} reglas distintas. ¿Dónde discrepan?</translation>
    </message>
    <message>
        <source>That round knocks out the rule that you called!</source>
        <translation>¡Esa ronda descarta la regla que dijiste!</translation>
    </message>
    <message>
        <source>That round knocks out the rival!</source>
        <translation>¡Esa ronda descarta a la rival!</translation>
    </message>
    <message>
        <source>I threw {throw}. What does that tell you?</source>
        <translation>He sacado {throw}. ¿Qué te dice eso?</translation>
    </message>
    <message>
        <source>That pair of throws is new. Could it be my exception? Throw to see.</source>
        <translation>Ese par de jugadas es nuevo. ¿Será mi excepción? Juega y lo verás.</translation>
    </message>
    <message>
        <source>A test! Will I throw {choices}? Throw to see, and think what that throw sets up.</source>
        <translation>¡Una prueba! ¿Sacaré {choices}? Juega, y piensa qué prepara tu jugada.</translation>
    </message>
    <message>
        <source>A test! Will I throw {choices}? Throw to see.</source>
        <translation>¡Una prueba! ¿Sacaré {choices}? Juega y lo verás.</translation>
    </message>
    <message>
        <source>That’s par. One more throw costs a star.</source>
        <translation>Ese es el par. Otra jugada cuesta una estrella.</translation>
    </message>
    <message>
        <source>It fits, but so does this rival. Make a test that tells them apart.</source>
        <translation>Encaja, pero esta rival también. Haz una prueba que las distinga.</translation>
    </message>
    <message>
        <source>No! In round {round} your rule gives {expected}, but I threw {thrown}.</source>
        <translation>¡No! En la ronda {round} tu regla da {expected}, pero saqué {thrown}.</translation>
    </message>
    <message>
        <source>No! Your rule misses rounds {first} and {second}, and my lies are never so close.</source>
        <translation>¡No! Tu regla falla en las rondas {first} y {second}, y nunca miento tan seguido.</translation>
    </message>
    <message>
        <source>{count} pieces fit “{case}”, if the rows that each misses are lies.</source>
        <translation>En «{case}» encajan {count} piezas, si las filas que cada una falla son mentiras.</translation>
    </message>
    <message>
        <source>{count} pieces still fit “{case}”. I have pencilled them in.</source>
        <translation>En «{case}» aún encajan {count} piezas. Las he anotado.</translation>
    </message>
    <message>
        <source>Only one piece fits “{case}”. I have pencilled it in.</source>
        <translation>En «{case}» solo encaja una pieza. La he anotado.</translation>
    </message>
    <message>
        <source>The rounds settle my exception. I have pencilled it in.</source>
        <translation>Las rondas resuelven mi excepción. La he anotado.</translation>
    </message>
    <message>
        <source>Only one rule is left, and it’s in your notebook. Call it!</source>
        <translation>Solo queda una regla, y está en tu cuaderno. ¡Dila!</translation>
    </message>
    <message>
        <source>Throw {throws}. The round after that is a test.</source>
        <translation>Saca {throws}. La ronda siguiente será una prueba.</translation>
    </message>
    <message>
        <source>The next round is a test. Throw anything, and watch what I do.</source>
        <translation>La próxima ronda es una prueba. Saca lo que quieras y mira qué hago.</translation>
    </message>
    <message>
        <source>I have only one exception. Unmark the rows that you no longer suspect.</source>
        <translation>Solo tengo una excepción. Desmarca las filas de las que ya no sospechas.</translation>
    </message>
    <message>
        <source>My rule has an exception. Fill in the bottom line first.</source>
        <translation>Mi regla tiene una excepción. Rellena antes la última línea.</translation>
    </message>
    <message>
        <source>A rule needs just one piece for “{case}”.</source>
        <translation>Una regla necesita una sola pieza para «{case}».</translation>
    </message>
    <message>
        <source>I’m Tock. What do I throw “{case}”? Read the table, then click that piece below me.</source>
        <translation>Soy Tock. ¿Qué saco en «{case}»? Lee la tabla y pulsa esa pieza, debajo de mí.</translation>
    </message>
    <message>
        <source>You have crossed out a piece that fits “{case}”. Click it to bring it back.</source>
        <translation>Has tachado una pieza que encaja en «{case}». Púlsala para recuperarla.</translation>
    </message>
    <message>
        <source>There’s your answer! One of your pieces missed the new row. Click it to cross it out.</source>
        <translation>¡Ahí está la respuesta! Una pieza falla en la fila nueva. Púlsala para tacharla.</translation>
    </message>
    <message>
        <source>One of your pieces misses a row of “{case}”. Click it again to cross it out.</source>
        <translation>Una pieza falla en una fila de «{case}». Púlsala otra vez para tacharla.</translation>
    </message>
    <message>
        <source>More than one piece fits “{case}”. Pencil in all that do.</source>
        <translation>En «{case}» encaja más de una pieza. Anota todas las que encajen.</translation>
    </message>
    <message>
        <source>Now “{case}”. Which piece fits every row?</source>
        <translation>Ahora «{case}». ¿Qué pieza encaja en todas las filas?</translation>
    </message>
    <message>
        <source>Only one rule is left. That’s a proof, so call it!</source>
        <translation>Solo queda una regla. Está demostrada: ¡dila!</translation>
    </message>
    <message>
        <source>A test! Your pieces disagree on what I do now. Throw anything, and see.</source>
        <translation>¡Una prueba! Tus piezas discrepan sobre qué haré. Saca lo que quieras y mira.</translation>
    </message>
    <message>
        <source>To test them, make me win again. Your marks say that I throw {throw} next, so lose to it!</source>
        <translation>Para probarlas, déjame ganar otra vez. Según tus notas sacaré {throw}: ¡pierde!</translation>
    </message>
    <message>
        <source>To test them, I must win with another throw. Try {throws}.</source>
        <translation>Para probarlas, debo ganar con otra jugada. Saca {throws}.</translation>
    </message>
    <message>
        <source>Click to pencil in, and again to cross out</source>
        <translation>Un clic anota; otro, tacha</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hint</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Hint ({key}), for a star</source>
        <translation>Pista ({key}): −1 estrella</translation>
    </message>
    <message>
        <source>Undo a mark</source>
        <translation>Deshacer marca</translation>
    </message>
    <message>
        <source>‹ Before</source>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>You will see its rule, and this machine earns no star. A hint would keep you in the game.</source>
        <translation>Verás su regla, y esta máquina no dará estrellas. Con una pista seguirías jugando.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Give up on this machine?</source>
        <translation>¿Te rindes con esta máquina?</translation>
    </message>
    <message>
        <source>Copied. It gives nothing away.</source>
        <translation>Copiado. No desvela nada.</translation>
    </message>
    <message>
        <source>The gold numbers count the rules that were left after each round.</source>
        <translation>Los números dorados cuentan las reglas que quedaban tras cada ronda.</translation>
    </message>
    <message>
        <source>See the reasoning</source>
        <translation>Ver el análisis</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>See the notebook</source>
        <translation>Ver el cuaderno</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Learn the trick</source>
        <translation>Aprende el truco</translation>
    </message>
    <message>
        <source>There is a 5-minute lesson: {title}.</source>
        <translation>Hay una lección de 5 minutos: {title}.</translation>
    </message>
    <message>
        <source>A 5-minute lesson</source>
        <translation>Lección de 5 minutos</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe un nombre primero.</translation>
    </message>
    <message>
        <source>That name has {length} characters, and the most is {most}.</source>
        <translation>Ese nombre tiene {length} caracteres, y el máximo es {most}.</translation>
    </message>
    <message>
        <source>Somebody here already has that name.</source>
        <translation>Alguien de aquí ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Cambiar tu nombre</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Up to {most} characters. It stays on this computer.</source>
        <translation>Hasta {most} caracteres. No sale de esta computadora.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Ya le ganaste</translation>
    </message>
    <message>
        <source>And what is the first player’s name?</source>
        <translation>¿Y cómo se llama el primer jugador?</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>¿Contra quién juegas?</translation>
    </message>
    <message>
        <source>Add a friend’s name…</source>
        <translation>Añadir a un amigo…</translation>
    </message>
    <message>
        <source>Today’s is waiting</source>
        <translation>La de hoy te espera</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The match that is under way keeps its goal and rules. The next one has the new ones.</source>
        <translation>La partida en curso conserva su meta y sus reglas. La siguiente tendrá las nuevas.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Volver</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>{name} gave up</source>
        <translation>{name} se rindió</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>You led, {high}–{low}</source>
        <translation>Ibas ganando {high}–{low}</translation>
    </message>
    <message>
        <source>{name} led, {high}–{low}</source>
        <translation>{name} iba ganando {high}–{low}</translation>
    </message>
    <message>
        <source>You win, {high}–{low}</source>
        <translation>Ganas {high}–{low}</translation>
    </message>
    <message>
        <source>{name} wins, {high}–{low}</source>
        <translation>{name} gana, {high}–{low}</translation>
    </message>
    <message>
        <source>I have been watching you, and I have found something.</source>
        <translation>Te he estado observando, y he encontrado algo.</translation>
    </message>
    <message>
        <source>Your tell… I can no longer see it.</source>
        <translation>Tu manía… ya no la veo.</translation>
    </message>
    <message>
        <source>See the replay ›</source>
        <translation>Ver la repetición ›</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Another opponent</source>
        <translation>Otro rival</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Siguiente: {name}</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>Paso atrás (←)</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>Paso adelante (→)</translation>
    </message>
    <message>
        <source>A match, move by move</source>
        <translation>Una partida, jugada a jugada</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>Cómo se juega: {game}</translation>
    </message>
    <message>
        <source>{kind} files (*.{ending})</source>
        <translation>Archivos {kind} (*.{ending})</translation>
    </message>
    <message>
        <source>There is already a file called “{name}” in this folder.</source>
        <translation>Ya hay un archivo llamado «{name}» en esta carpeta.</translation>
    </message>
    <message>
        <source>Replace that file?</source>
        <translation>¿Reemplazar ese archivo?</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Se guardó {name}.</translation>
    </message>
    <message>
        <source>Could not save {path}: {cause}.</source>
        <translation>No se pudo guardar {path}: {cause}.</translation>
    </message>
    <message>
        <source>Could not save {path}: not all of it could be read. Nothing was written.</source>
        <translation>No se pudo guardar {path}: no se pudo leer todo. No se escribió nada.</translation>
    </message>
    <message>
        <source>Not saved: a cell of a workbook holds only 32,767 letters. Save it as CSV instead.</source>
        <translation>No se guardó: en una celda de hoja de cálculo solo caben 32.767 letras. Guárdalo como CSV.</translation>
    </message>
    <message>
        <source>Cancelled; nothing was saved.</source>
        <translation>Cancelado; no se guardó nada.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Guardar Excel</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Guardar CSV</translation>
    </message>
    <message numerus="yes">
        <source>Saving: {n} rows so far.</source>
        <translation>
            <numerusform>Guardando: va {n} fila.</numerusform>
            <numerusform>Guardando: van {n} filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>A single game</source>
        <translation>Un solo juego</translation>
    </message>
    <message>
        <source>First to {goal}</source>
        <translation>A {goal} puntos</translation>
    </message>
    <message>
        <source>Change the goal</source>
        <translation>Cambiar la meta</translation>
    </message>
    <message>
        <source>Next point wins</source>
        <translation>Punto decisivo</translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>A un punto de ganar</translation>
    </message>
    <message>
        <source>under {share}%</source>
        <translation>menos del {share}%</translation>
    </message>
    <message>
        <source>over {share}%</source>
        <translation>más del {share}%</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the letter for heads</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the letter for tails</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>{first}: {wins}, {second}: {losses}.</source>
        <translation>{first}: {wins}, {second}: {losses}.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>{case} Then it threw {throw}.</source>
        <translation>{case} Luego sacó {throw}.</translation>
    </message>
    <message>
        <source>{case} Next.</source>
        <translation>{case} Es el siguiente.</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>Más filas</translation>
    </message>
    <message>
        <source>Round {round}: {row}</source>
        <translation>Ronda {round}: {row}</translation>
    </message>
    <message>
        <source>{row} Marked as suspect.</source>
        <translation>{row} Marcada como sospechosa.</translation>
    </message>
    <message>
        <source>The rival rule</source>
        <translation>La regla rival</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces left</source>
        <translation>
            <numerusform>Queda {n} pieza</numerusform>
            <numerusform>Quedan {n} piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>One of {count}: after your</source>
        <translation>Una de {count}: tras tu</translation>
    </message>
    <message>
        <source>Exception: after your</source>
        <translation>Excepción: tras tu</translation>
    </message>
    <message>
        <source>against its</source>
        <translation>contra su</translation>
    </message>
    <message>
        <source>it throws</source>
        <translation>saca</translation>
    </message>
    <message>
        <source>it…?</source>
        <translation>¿qué hace?</translation>
    </message>
    <message>
        <source>Today’s machine</source>
        <translation>La máquina de hoy</translation>
    </message>
    <message numerus="yes">
        <source>{n} rules fitted at the start</source>
        <translation>
            <numerusform>Al empezar encajaba {n} regla</numerusform>
            <numerusform>Al empezar encajaban {n} reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>par</source>
        <translation>par</translation>
    </message>
    <message>
        <source>lie</source>
        <translation>miente</translation>
    </message>
    <message>
        <source>Build a machine</source>
        <translation>Construye una máquina</translation>
    </message>
    <message>
        <source>Kind of machine</source>
        <translation>Tipo de máquina</translation>
    </message>
    <message>
        <source>Its rule goes by</source>
        <translation>Su regla depende de</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Copiar su código</translation>
    </message>
    <message>
        <source>Your machine is not kept here. Finish it and copy its code first.</source>
        <translation>Tu máquina no se guarda aquí. Termínala y copia su código primero.</translation>
    </message>
    <message>
        <source>{kind} Fill in every gold box.</source>
        <translation>{kind} Rellena todas las casillas doradas.</translation>
    </message>
    <message>
        <source>Play could not always tell this rule from another in time. Change a piece to make it fair.</source>
        <translation>Jugando no siempre se distinguiría a tiempo esta regla de otra. Cambia una pieza para que sea justa.</translation>
    </message>
    <message>
        <source>That exception would never change a throw. Choose another.</source>
        <translation>Esa excepción nunca cambiaría una jugada. Elige otra.</translation>
    </message>
    <message>
        <source>It would make the same throw for ever, which is no puzzle. Change a piece.</source>
        <translation>Sacaría siempre lo mismo, y eso no es un acertijo. Cambia una pieza.</translation>
    </message>
    <message>
        <source>Its code is {code}.</source>
        <translation>Su código es {code}.</translation>
    </message>
    <message>
        <source>Copied {code}. Your friend types it under “A friend’s code”.</source>
        <translation>{code} copiado. Se escribe en «Código de un amigo».</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Tock</translation>
    </message>
    <message>
        <source>Follows a secret rule, and a new one every day. Crack it.</source>
        <translation>Sigue una regla secreta, y cada día otra. Descífrala.</translation>
    </message>
    <message>
        <source>Ha! Your pencil said {expected}.</source>
        <translation>¡Ja! Tu lápiz decía {expected}.</translation>
    </message>
    <message>
        <source>Crack the machine</source>
        <translation>Descifra la máquina</translation>
    </message>
    <message>
        <source>Deal one</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Help (F1)</source>
        <translation>Ayuda (F1)</translation>
    </message>
    <message>
        <source>There is no code here. One has {count} letters and digits.</source>
        <translation>Aquí no hay ningún código. Uno tiene {count} letras y cifras.</translation>
    </message>
    <message>
        <source>There is more than one code here. Keep only the one that you want.</source>
        <translation>Aquí hay más de un código. Deja solo el que quieras.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Código de un amigo</translation>
    </message>
    <message>
        <source>Build one for a friend</source>
        <translation>Crear una para un amigo</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>Otra máquina</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No machine has that code. One of its letters or digits must be wrong.</source>
        <translation>Ninguna máquina tiene ese código. Alguna letra o cifra está mal.</translation>
    </message>
    <message>
        <source>Cracked!</source>
        <translation>¡Descifrada!</translation>
    </message>
    <message>
        <source>Its rule</source>
        <translation>Su regla</translation>
    </message>
    <message>
        <source>That is the game: find the rules that fit, then test them until one is left. Par is how many throws that takes with care. Keep within it for three stars.</source>
        <translation>Ese es el juego: busca las reglas que encajan y pruébalas hasta que quede una. El par son las jugadas que eso lleva con cuidado. No lo pases y tendrás tres estrellas.</translation>
    </message>
    <message>
        <source>The hints gave it away, so it earns no star.</source>
        <translation>Las pistas la delataron, así que no da estrellas.</translation>
    </message>
    <message numerus="yes">
        <source>{n} calls failed.</source>
        <translation>
            <numerusform>Falló {n} intento.</numerusform>
            <numerusform>Fallaron {n} intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took {n} hints.</source>
        <translation>
            <numerusform>Pediste {n} pista.</numerusform>
            <numerusform>Pediste {n} pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>More machines</source>
        <translation>Más máquinas</translation>
    </message>
    <message>
        <source>Crack it</source>
        <translation>Descífrala</translation>
    </message>
    <message>
        <source>Tock is winding up…</source>
        <translation>Tock se está dando cuerda…</translation>
    </message>
    <message>
        <source>Try Monday’s</source>
        <translation>La del lunes</translation>
    </message>
    <message>
        <source>A real machine</source>
        <translation>Una de verdad</translation>
    </message>
    <message>
        <source>I know how: skip</source>
        <translation>Ya sé jugar: saltar</translation>
    </message>
    <message>
        <source>It</source>
        <comment>the machine</comment>
        <translation>Ella</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <translation>
            <numerusform>{n} día seguido</numerusform>
            <numerusform>{n} días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Bajo par</translation>
    </message>
    <message>
        <source>On par</source>
        <translation>En el par</translation>
    </message>
    <message>
        <source>1 or 2 over</source>
        <translation>1 o 2 más</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Aún más</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Tomorrow: {kind}</source>
        <translation>Mañana: {kind}</translation>
    </message>
    <message>
        <source>Today: {kind}</source>
        <translation>Hoy: {kind}</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>El mes anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>El mes siguiente</translation>
    </message>
    <message numerus="yes">
        <source>Best run: {n} days</source>
        <translation>
            <numerusform>Mejor racha: {n} día</numerusform>
            <numerusform>Mejor racha: {n} días</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Who won</source>
        <translation>Quién ganó</translation>
    </message>
    <message>
        <source>Your last throw</source>
        <translation>Tu última jugada</translation>
    </message>
    <message>
        <source>Its last throw</source>
        <translation>Su última jugada</translation>
    </message>
    <message>
        <source>Did you repeat?</source>
        <translation>¿Repetiste?</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Par o impar</translation>
    </message>
    <message>
        <source>Every 3 rounds</source>
        <translation>Cada 3 rondas</translation>
    </message>
    <message>
        <source>Every 4 rounds</source>
        <translation>Cada 4 rondas</translation>
    </message>
    <message>
        <source>After you win</source>
        <translation>Si ganas tú</translation>
    </message>
    <message>
        <source>After it wins</source>
        <translation>Si gana ella</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Tras un empate</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Tras tu piedra</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Tras tu papel</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Tras tu tijera</translation>
    </message>
    <message>
        <source>After its rock</source>
        <translation>Tras su piedra</translation>
    </message>
    <message>
        <source>After its paper</source>
        <translation>Tras su papel</translation>
    </message>
    <message>
        <source>After its scissors</source>
        <translation>Tras su tijera</translation>
    </message>
    <message>
        <source>After you repeat</source>
        <translation>Si repites</translation>
    </message>
    <message>
        <source>After you switch</source>
        <translation>Si cambias</translation>
    </message>
    <message>
        <source>In rounds {a}, {b}, {c}…</source>
        <translation>En las rondas {a}, {b}, {c}…</translation>
    </message>
    <message>
        <source>it throws rock</source>
        <translation>saca piedra</translation>
    </message>
    <message>
        <source>it throws paper</source>
        <translation>saca papel</translation>
    </message>
    <message>
        <source>it throws scissors</source>
        <translation>saca tijera</translation>
    </message>
    <message>
        <source>it copies your last throw</source>
        <translation>copia tu última jugada</translation>
    </message>
    <message>
        <source>it picks what loses to your last throw</source>
        <translation>elige lo que pierde con tu última jugada</translation>
    </message>
    <message>
        <source>it repeats its last throw</source>
        <translation>repite su última jugada</translation>
    </message>
    <message>
        <source>it picks what loses to its last throw</source>
        <translation>elige lo que pierde con su última jugada</translation>
    </message>
    <message>
        <source>it copies your throw before last</source>
        <translation>copia tu penúltima jugada</translation>
    </message>
    <message>
        <source>it picks what loses to your throw before last</source>
        <translation>elige lo que pierde con tu penúltima jugada</translation>
    </message>
    <message>
        <source>{case}, {action}.</source>
        <translation>{case}, {action}.</translation>
    </message>
    <message>
        <source>But after your {yours} against its {its}, it throws {throw}.</source>
        <translation>Pero tras tu {yours} contra su {its}, saca {throw}.</translation>
    </message>
    <message>
        <source>it picks what beats your last throw</source>
        <translation>elige lo que gana a tu última jugada</translation>
    </message>
    <message>
        <source>it picks what beats its last throw</source>
        <translation>elige lo que gana a su última jugada</translation>
    </message>
    <message>
        <source>it picks what beats your throw before last</source>
        <translation>elige lo que gana a tu penúltima jugada</translation>
    </message>
    <message>
        <source>the same</source>
        <comment>the same throw</comment>
        <translation>lo mismo</translation>
    </message>
    <message>
        <source>what beats that</source>
        <translation>lo que gana</translation>
    </message>
    <message>
        <source>what loses to that</source>
        <translation>lo que pierde</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} o {second}</translation>
    </message>
    <message>
        <source>{first}, then {then}</source>
        <translation>{first} y luego {then}</translation>
    </message>
    <message>
        <source>First machine</source>
        <translation>Primera máquina</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Whose throw?</source>
        <translation>¿Qué jugada?</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Long memory</source>
        <translation>Buena memoria</translation>
    </message>
    <message>
        <source>One exception</source>
        <translation>Una excepción</translation>
    </message>
    <message>
        <source>The liar</source>
        <translation>La mentirosa</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>Obra maestra</translation>
    </message>
    <message>
        <source>It follows a secret rule. Find it.</source>
        <translation>Sigue una regla secreta. Encuéntrala.</translation>
    </message>
    <message>
        <source>Its throw depends on who won the last round.</source>
        <translation>Su jugada depende de quién ganó la última ronda.</translation>
    </message>
    <message>
        <source>It goes by your last throw, or by its own. Which?</source>
        <translation>Se guía por tu última jugada o por la suya. ¿Por cuál?</translation>
    </message>
    <message>
        <source>Its rule goes round in a cycle of 2, 3 or 4 rounds.</source>
        <translation>Su regla da vueltas en un ciclo de 2, 3 o 4 rondas.</translation>
    </message>
    <message>
        <source>Its rule can look back two rounds.</source>
        <translation>Su regla puede mirar dos rondas atrás.</translation>
    </message>
    <message>
        <source>After one pair of throws, it makes an exception to its rule.</source>
        <translation>Tras cierto par de jugadas, hace una excepción a su regla.</translation>
    </message>
    <message>
        <source>Now and then it breaks its rule, but never twice in five rounds.</source>
        <translation>A veces se salta su regla, pero nunca dos veces en cinco rondas.</translation>
    </message>
    <message>
        <source>Its rule can look back two rounds, and has one exception.</source>
        <translation>Su regla puede mirar dos rondas atrás y tiene una excepción.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s letters</comment>
        <translation>dddd d &apos;de&apos; MMMM</translation>
    </message>
    <message numerus="yes">
        <source>Gave up after {n} throws.</source>
        <translation>
            <numerusform>Abandonada tras {n} jugada.</numerusform>
            <numerusform>Abandonada tras {n} jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws, with no rounds given.</source>
        <translation>
            <numerusform>Descifrada en {n} jugada, sin rondas dadas.</numerusform>
            <numerusform>Descifrada en {n} jugadas, sin rondas dadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws: {under} under par!</source>
        <translation>
            <numerusform>Descifrada en {n} jugada: ¡{under} bajo par!</numerusform>
            <numerusform>Descifrada en {n} jugadas: ¡{under} bajo par!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws. Par is {par}.</source>
        <translation>
            <numerusform>Descifrada en {n} jugada. El par es {par}.</numerusform>
            <numerusform>Descifrada en {n} jugadas. El par es {par}.</numerusform>
        </translation>
    </message>
    <message>
        <source>knocked out a rule</source>
        <translation>descartó una regla</translation>
    </message>
    <message>
        <source>set up a test</source>
        <translation>preparó una prueba</translation>
    </message>
    <message>
        <source>did neither</source>
        <translation>ni lo uno ni lo otro</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>una pista</translation>
    </message>
    <message>
        <source>a failed call</source>
        <translation>un intento fallido</translation>
    </message>
    <message>
        <source>Can you crack it? Paste this under “A friend’s code”: {code}</source>
        <translation>¿Puedes descifrarla? Pega esto en «Código de un amigo»: {code}</translation>
    </message>
    <message>
        <source>Coin Games: crack the machine</source>
        <translation>Coin Games: descifra la máquina</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <translation>
            <numerusform>{n} estrella</numerusform>
            <numerusform>{n} estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} de {most}</translation>
    </message>
    <message>
        <source>See the ending again</source>
        <translation>Ver otra vez el final</translation>
    </message>
    <message>
        <source>Get more stars</source>
        <translation>Gana más estrellas</translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Prueba una</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars of {most}</source>
        <translation>
            <numerusform>{n} estrella de {most}</numerusform>
            <numerusform>{n} estrellas de {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one comes every day.</source>
        <translation>Cada día llega una nueva.</translation>
    </message>
    <message>
        <source>“First machine” was only practice.</source>
        <translation>«Primera máquina» era solo para practicar.</translation>
    </message>
    <message numerus="yes">
        <source>{n} with three stars</source>
        <translation>
            <numerusform>{n} con tres estrellas</numerusform>
            <numerusform>{n} con tres estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Trophy won</source>
        <translation>Trofeo ganado</translation>
    </message>
    <message numerus="yes">
        <source>{n} machines cracked</source>
        <translation>
            <numerusform>{n} máquina descifrada</numerusform>
            <numerusform>{n} máquinas descifradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Machines cracked</source>
        <translation>Máquinas descifradas</translation>
    </message>
    <message>
        <source>Fuse blown!</source>
        <translation>¡Fusible fundido!</translation>
    </message>
    <message>
        <source>Expects: {side}</source>
        <translation>Espera: {side}</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Aún aprende</translation>
    </message>
    <message>
        <source>After</source>
        <comment>followed by coins</comment>
        <translation>Tras</translation>
    </message>
    <message>
        <source>After {pattern}</source>
        <translation>Tras {pattern}</translation>
    </message>
    <message>
        <source>Bzzt! I trusted that habit, and you made it up!</source>
        <translation>¡Bzzt! ¡Me fié de ese hábito y te lo habías inventado!</translation>
    </message>
    <message>
        <source>Bzzt, bzzt! You fooled both of my lamps.</source>
        <translation>¡Bzzt, bzzt! Has engañado a mis dos lámparas.</translation>
    </message>
    <message>
        <source>One lamp looks back one choice, and the other looks back two. Which will you teach first?</source>
        <translation>Una lámpara mira una elección atrás, y la otra, dos. ¿A cuál enseñarás primero?</translation>
    </message>
    <message>
        <source>I am Shannon, and this lamp learns what you choose after {side}. The same choice twice lights it, and then a surprise blows its fuse!</source>
        <translation>Soy Shannon, y esta lámpara aprende qué eliges tras {side}. Dos veces lo mismo la enciende, ¡y luego una sorpresa le funde el fusible!</translation>
    </message>
    <message>
        <source>Two lamps, and the framed one is watching now. Can you teach both at once?</source>
        <translation>Dos lámparas, y la enmarcada está mirando ahora. ¿Puedes enseñar a las dos a la vez?</translation>
    </message>
    <message>
        <source>Bzzt! A short memory or a long one, you fooled them both.</source>
        <translation>¡Bzzt! Con memoria corta o larga, has engañado a las dos.</translation>
    </message>
    <message>
        <source>Three fuses, and no move to spare. Plan your way from lamp to lamp.</source>
        <translation>Tres fusibles y ni una jugada de sobra. Planea tu camino de lámpara en lámpara.</translation>
    </message>
    <message>
        <source>Three fuses gone: does not compute!</source>
        <translation>Tres fusibles fundidos: ¡no computa!</translation>
    </message>
    <message numerus="yes">
        <source>Out of moves, and I still have {n} fuses! Undo, and find a shorter way.</source>
        <translation>
            <numerusform>¡Sin jugadas, y aún me queda {n} fusible! Deshaz y busca un camino más corto.</numerusform>
            <numerusform>¡Sin jugadas, y aún me quedan {n} fusibles! Deshaz y busca un camino más corto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp lit: I expect {side}. I have you all worked out!</source>
        <translation>Lámpara encendida: espero {side}. ¡Ya te conozco!</translation>
    </message>
    <message>
        <source>No lamp is watching after {pattern}, so your next choice teaches nothing.</source>
        <translation>Ninguna lámpara mira tras {pattern}, así que tu próxima elección no enseña nada.</translation>
    </message>
    <message>
        <source>Moves left: {count}</source>
        <translation>Jugadas restantes: {count}</translation>
    </message>
    <message>
        <source>My finest bench: one lamp looks back three choices. How will you reach it often enough?</source>
        <translation>Mi mejor banco de pruebas: una lámpara mira tres elecciones atrás. ¿Cómo llegarás a ella suficientes veces?</translation>
    </message>
    <message>
        <source>Bzzt! Fuses to go: {count}.</source>
        <translation>¡Bzzt! Fusibles restantes: {count}.</translation>
    </message>
    <message>
        <source>Teach and betray</source>
        <translation>Enseña y traiciona</translation>
    </message>
    <message>
        <source>A machine that learns your habit can be taught a false one.</source>
        <translation>A una máquina que aprende tu hábito se le puede enseñar uno falso.</translation>
    </message>
    <message>
        <source>You are in {room}, and gems lie in {gems}</source>
        <translation>Estás en {room}, y hay gemas en {gems}</translation>
    </message>
    <message>
        <source>In my maze a room is your last three choices, and I bar the door that you have used more. Reach the gem: taking a room’s other door lifts its bar!</source>
        <translation>En mi laberinto, una sala son tus tres últimas elecciones, y atranco la puerta que más has usado. Llega a la gema: ¡usar la otra puerta de una sala levanta su tranca!</translation>
    </message>
    <message>
        <source>The numbers count how often you took each door. Where they are equal I can’t guess, so both are open.</source>
        <translation>Los números cuentan las veces que usaste cada puerta. Si son iguales no puedo adivinar, y se abren las dos.</translation>
    </message>
    <message>
        <source>Two gems, and no move to spare. Sometimes the long way round is what lifts a bar.</source>
        <translation>Dos gemas y ni una jugada de sobra. A veces es el rodeo lo que levanta una tranca.</translation>
    </message>
    <message>
        <source>Three gems, and every step moves my bars. Think ahead, or walk it and undo.</source>
        <translation>Tres gemas, y cada paso mueve mis trancas. Piensa antes, o camina y deshaz.</translation>
    </message>
    <message>
        <source>Here is the route from the start, with its corridors in blue. Now try a new maze.</source>
        <translation>Esta es la ruta desde el inicio, con sus pasillos en azul. Ahora prueba otro laberinto.</translation>
    </message>
    <message>
        <source>Through, and I never guessed you once. Have you been reading my notes?</source>
        <translation>Has pasado, y no te adiviné ni una vez. ¿Has estado leyendo mis notas?</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>La ruta</translation>
    </message>
    <message>
        <source>Caught! After {room}, {side} has the bigger number, so I was waiting at that door.</source>
        <translation>¡Te pillé! Tras {room}, {side} tiene el número mayor, así que te esperaba en esa puerta.</translation>
    </message>
    <message>
        <source>Out of moves! You left the shortest route at move {number}.</source>
        <translation>¡Sin jugadas! Dejaste la ruta más corta en la jugada {number}.</translation>
    </message>
    <message>
        <source>Show the route</source>
        <translation>Ver la ruta</translation>
    </message>
    <message>
        <source>The open book</source>
        <translation>El libro abierto</translation>
    </message>
    <message>
        <source>A mind reader expects what you have done more often. Do the opposite, and it misses.</source>
        <translation>Un lector de mentes espera lo que has hecho más veces. Haz lo contrario y fallará.</translation>
    </message>
    <message>
        <source>Flip coin {number}</source>
        <translation>Voltear la moneda {number}</translation>
    </message>
    <message>
        <source>Yours is {pattern}, with the keys {keys}.</source>
        <translation>El tuyo es {pattern}, con las teclas {keys}.</translation>
    </message>
    <message>
        <source>That is my own pattern, and a dead heat goes to me. Build a different one!</source>
        <translation>Ese es mi propio patrón, y los empates los gano yo. ¡Construye otro!</translation>
    </message>
    <message>
        <source>100 races</source>
        <translation>100 carreras</translation>
    </message>
    <message>
        <source>You win {wins} races in 100</source>
        <translation>Ganas {wins} de 100 carreras</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Entrégalo</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Evita</translation>
    </message>
    <message>
        <source>You decide every toss. Make your pattern before the tosses run out, without making Penny’s or mine.</source>
        <translation>Tú decides cada tirada. Forma tu patrón antes de que se acaben, sin formar el de Penny ni el mío.</translation>
    </message>
    <message>
        <source>Now make two patterns, in either order. One may begin before the other has ended.</source>
        <translation>Ahora forma dos patrones, en cualquier orden. Uno puede empezar antes de que acabe el otro.</translation>
    </message>
    <message>
        <source>Three patterns, and no toss to spare. Which of them can share their coins?</source>
        <translation>Tres patrones y ni una tirada de sobra. ¿Cuáles pueden compartir monedas?</translation>
    </message>
    <message>
        <source>Five coins each. Look at how our patterns end: which toss must never come just before yours?</source>
        <translation>Cinco monedas cada uno. Mira cómo acaban los nuestros: ¿qué tirada no debe ir nunca justo antes de los tuyos?</translation>
    </message>
    <message>
        <source>Tosses left: {count}</source>
        <translation>Tiradas restantes: {count}</translation>
    </message>
    <message>
        <source>Make {yours}. Dodge {rivals}. The tosses: {tosses}.</source>
        <translation>Forma {yours}. Evita {rivals}. Las tiradas: {tosses}.</translation>
    </message>
    <message>
        <source>That made {pattern}, so the race is ours. Undo, and find a way round it.</source>
        <translation>Eso forma {pattern}, así que la carrera es nuestra. Deshaz y busca un rodeo.</translation>
    </message>
    <message>
        <source>Right past us both! Nobody could do that in fewer than {count} tosses.</source>
        <translation>¡Nos has esquivado a los dos! Nadie lo haría en menos de {count} tiradas.</translation>
    </message>
    <message>
        <source>Both of them, under our very noses.</source>
        <translation>Los dos, en nuestras propias narices.</translation>
    </message>
    <message>
        <source>Three patterns in {count} tosses! You made those coins work twice.</source>
        <translation>¡Tres patrones en {count} tiradas! Has hecho trabajar doble a esas monedas.</translation>
    </message>
    <message>
        <source>I had every door watched, and you still slipped through.</source>
        <translation>Tenía vigiladas todas las puertas, y aun así te colaste.</translation>
    </message>
    <message>
        <source>Out of tosses! The shortest way parts from yours at your toss {number}.</source>
        <translation>¡Sin tiradas! El camino más corto se aparta del tuyo en tu tirada {number}.</translation>
    </message>
    <message>
        <source>Be the coin</source>
        <translation>Sé la moneda</translation>
    </message>
    <message>
        <source>Patterns share their coins: the end of one is a head start for the next.</source>
        <translation>Los patrones comparten monedas: el final de uno da ventaja al siguiente.</translation>
    </message>
    <message>
        <source>Three losers, turned into winners! Which pattern is better depends on the coin.</source>
        <translation>¡Tres perdedores convertidos en ganadores! Qué patrón es mejor depende de la moneda.</translation>
    </message>
    <message>
        <source>This coin bends only as far as 70%</source>
        <translation>Esta moneda solo se dobla hasta el 70 %</translation>
    </message>
    <message>
        <source>With a fair coin, no pattern beats all three of mine. Build one pattern, and bend one coin, so that it does!</source>
        <translation>Con una moneda justa, ningún patrón vence a mis tres. ¡Crea un patrón y dobla una moneda para lograrlo!</translation>
    </message>
    <message>
        <source>One pattern beats all three! No fair coin could have done that for you.</source>
        <translation>¡Un patrón vence a los tres! Ninguna moneda justa te lo habría dado.</translation>
    </message>
    <message>
        <source>{yours} wins only {wins} against my {rival}. Compare its end with the start of each of mine, and try again.</source>
        <translation>{yours} solo gana {wins} contra mi {rival}. Compara su final con el principio de cada uno de los míos, y prueba otra vez.</translation>
    </message>
    <message>
        <source>Blows left: {count}</source>
        <translation>Golpes restantes: {count}</translation>
    </message>
    <message>
        <source>{yours} against {rival}, {heads}% heads:</source>
        <translation>{yours} contra {rival}, {heads} % de caras:</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>A correr</translation>
    </message>
    <message>
        <source>Out of blows! Every one must help: bend each coin the right way, and only until you win more than half.</source>
        <translation>¡Sin golpes! Todos deben ayudar: dobla cada moneda hacia el lado bueno, y solo hasta ganar más de la mitad.</translation>
    </message>
    <message>
        <source>With a fair coin, each of your blue patterns wins less than half. Hammer the coins until all three win more than half!</source>
        <translation>Con una moneda justa, cada patrón azul tuyo gana menos de la mitad. ¡Martillea las monedas hasta que los tres ganen más de la mitad!</translation>
    </message>
    <message>
        <source>One blow bends a coin to 90%</source>
        <translation>Un golpe dobla la moneda hasta el 90 %</translation>
    </message>
    <message>
        <source>No peeking now, and counting heads won’t always tell you. Bend each coin so that your blue pattern wins more than half, and then race!</source>
        <translation>Ahora sin mirar, y contar caras no siempre basta. ¡Dobla cada moneda para que tu patrón azul gane más de la mitad, y luego corre!</translation>
    </message>
    <message>
        <source>{yours} needed a bend towards {side}. Waiting for the rare side is what takes time, so you want to need it less than I do, or later.</source>
        <translation>{yours} necesitaba doblarla hacia {side}. Lo que lleva tiempo es esperar el lado raro, así que te conviene necesitarlo menos que yo, o más tarde.</translation>
    </message>
    <message>
        <source>Three right calls! Each time, yours had more of the common side than mine, or had it sooner.</source>
        <translation>¡Tres aciertos! Cada vez, el tuyo tenía más del lado frecuente que el mío, o lo tenía antes.</translation>
    </message>
    <message>
        <source>The bent coin</source>
        <translation>La moneda doblada</translation>
    </message>
    <message>
        <source>Bend the coin, and a losing pattern can become the winner.</source>
        <translation>Dobla la moneda, y un patrón perdedor puede pasar a ganar.</translation>
    </message>
    <message>
        <source>The quickest: {count} tosses</source>
        <translation>El más rápido: {count} tiradas</translation>
    </message>
    <message>
        <source>The slowest: {count} tosses</source>
        <translation>El más lento: {count} tiradas</translation>
    </message>
    <message>
        <source>Exactly {count} tosses</source>
        <translation>Justo {count} tiradas</translation>
    </message>
    <message>
        <source>How many tosses until it comes up, on average?</source>
        <translation>¿Cuántas tiradas tarda en salir, en promedio?</translation>
    </message>
    <message>
        <source>{pattern} is too slow, at {count} tosses. It starts and ends with {ends}, and that overlap holds it up.</source>
        <translation>{pattern} es demasiado lento: {count} tiradas. Empieza y acaba con {ends}, y ese solape lo frena.</translation>
    </message>
    <message>
        <source>{pattern} is too quick, at {count} tosses. Make more of its end match its start.</source>
        <translation>{pattern} es demasiado rápido: {count} tiradas. Haz que su final coincida más con su principio.</translation>
    </message>
    <message>
        <source>Three flags, to the toss! You can tell a pattern’s wait just by looking at its two ends.</source>
        <translation>¡Tres banderas, con toda exactitud! Sabes la espera de un patrón con solo mirar sus dos extremos.</translation>
    </message>
    <message>
        <source>Here’s why: miss the last coin of {slow}, and you start from nothing. Miss the last of {quick}, and you still have {kept}.</source>
        <translation>El motivo: si fallas la última moneda de {slow}, empiezas de cero. Si fallas la de {quick}, aún te queda {kept}.</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Medirlos</translation>
    </message>
    <message>
        <source>Six coins take 64 tosses, and each overlap adds more: 2 for one coin, 4 for two, 8 for three. Hit all three flags!</source>
        <translation>Seis monedas tardan 64 tiradas, y cada solape suma: 2 por una moneda, 4 por dos, 8 por tres. ¡Da en las tres banderas!</translation>
    </message>
    <message>
        <source>I’m Penny, and some patterns keep me waiting! Flip the numbered coins and time them, until each one hits its flag.</source>
        <translation>¡Soy Penny, y algunos patrones me hacen esperar! Voltea las monedas numeradas y mide, hasta que cada uno dé en su bandera.</translation>
    </message>
    <message>
        <source>The long wait</source>
        <translation>La larga espera</translation>
    </message>
    <message>
        <source>A pattern that overlaps itself keeps you waiting longer.</source>
        <translation>Un patrón que se solapa consigo mismo te hace esperar más.</translation>
    </message>
    <message>
        <source>Now you name the price, and I choose whether to sell you the ticket or buy it from you. Better make it fair!</source>
        <translation>Ahora pones tú el precio, y yo elijo si te vendo el boleto o te lo compro. ¡Más vale que sea justo!</translation>
    </message>
    <message>
        <source>This ticket pays you a chip for every race you win, out of 100. Is it worth my price?</source>
        <translation>Este boleto te paga una ficha por cada carrera que ganes, de 100. ¿Vale mi precio?</translation>
    </message>
    <message>
        <source>You pick first again, but look at the coin. Is going first still so bad?</source>
        <translation>Vuelves a elegir primero, pero mira la moneda. ¿Sigue siendo tan malo empezar?</translation>
    </message>
    <message>
        <source>Two tosses are already on the table. Build your pattern with those in mind, or walk away.</source>
        <translation>Ya hay dos tiradas en la mesa. Crea tu patrón contando con ellas, o déjalo pasar.</translation>
    </message>
    <message>
        <source>I borrowed this coin from Penny, so don’t mind the dent. Will the trick still do?</source>
        <translation>Esta moneda me la prestó Penny, no mires la abolladura. ¿Seguirá sirviendo el truco?</translation>
    </message>
    <message>
        <source>Flip your coins to build a reply. Can any reply win more than the ticket costs?</source>
        <translation>Voltea tus monedas para crear una respuesta. ¿Puede alguna ganar más de lo que cuesta el boleto?</translation>
    </message>
    <message>
        <source>You pay {price} and get {wins}</source>
        <translation>Pagas {price} y recibes {wins}</translation>
    </message>
    <message>
        <source>This time you pick first, and I’ll pick after you. How much can you win against my reply?</source>
        <translation>Esta vez eliges tú primero, y yo después. ¿Cuánto puedes ganar contra mi respuesta?</translation>
    </message>
    <message>
        <source>Tonight you see the races only after you decide. The trick wins 88 against three alike, 75 if just my first two match, and otherwise 67.</source>
        <translation>Esta noche verás las carreras solo tras decidir. El truco gana 88 contra tres iguales, 75 si solo lo son mis dos primeras, y si no, 67.</translation>
    </message>
    <message>
        <source>You get {price} and pay him {wins}</source>
        <translation>Recibes {price} y le pagas {wins}</translation>
    </message>
    <message>
        <source>Refused at {price}</source>
        <translation>Rechazado a {price}</translation>
    </message>
    <message>
        <source>Bah! The ticket wins {wins}, and no price is nearer than {price}: there is nothing in it for me.</source>
        <translation>¡Bah! El boleto gana {wins}, y ningún precio se acerca más que {price}: yo no saco nada.</translation>
    </message>
    <message>
        <source>A fair price: no deal</source>
        <translation>Precio justo: no hay trato</translation>
    </message>
    <message>
        <source>At {price}? Then I’m selling, since the ticket wins only {wins}.</source>
        <translation>¿A {price}? Entonces vendo, porque el boleto solo gana {wins}.</translation>
    </message>
    <message>
        <source>Only {price}? Then I’m buying, since the ticket wins {wins}.</source>
        <translation>¿Solo {price}? Entonces compro, porque el boleto gana {wins}.</translation>
    </message>
    <message>
        <source>Phew! With {best}, that ticket would have paid you {most}.</source>
        <translation>¡Uf! Con {best}, ese boleto te habría pagado {most}.</translation>
    </message>
    <message>
        <source>Bah, you saw through it. That ticket pays {most} at the very most.</source>
        <translation>Bah, me has calado. Ese boleto paga {most} como mucho.</translation>
    </message>
    <message>
        <source>Thank you kindly! That ticket pays {most} at the very most, so it was one to refuse.</source>
        <translation>¡Muy amable! Ese boleto paga {most} como mucho, así que había que rechazarlo.</translation>
    </message>
    <message>
        <source>Ouch! That ticket was worth more than I asked.</source>
        <translation>¡Ay! Ese boleto valía más de lo que pedí.</translation>
    </message>
    <message>
        <source>The price was good, but your pattern wasn’t the best. {best} would have won {most}.</source>
        <translation>El precio era bueno, pero tu patrón no era el mejor. {best} habría ganado {most}.</translation>
    </message>
    <message>
        <source>Buy the ticket</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the key for Buy</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>No acepto</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Refuse</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Lower the price</source>
        <translation>Bajar el precio</translation>
    </message>
    <message>
        <source>Raise the price</source>
        <translation>Subir el precio</translation>
    </message>
    <message>
        <source>That’s my price</source>
        <translation>Ese es mi precio</translation>
    </message>
    <message>
        <source>Price: {price} chips</source>
        <translation>Precio: {price} fichas</translation>
    </message>
    <message>
        <source>Deal {number} of {count}</source>
        <translation>Trato {number} de {count}</translation>
    </message>
    <message>
        <source>Count the chips</source>
        <translation>Contar las fichas</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Otro trato</translation>
    </message>
    <message>
        <source>You walk out with {chips} chips, and {gain} of them were mine. This night is yours.</source>
        <translation>Te vas con {chips} fichas, y {gain} eran mías. Esta noche es tuya.</translation>
    </message>
    <message>
        <source>You end on {chips} chips, short of {goal}. Care for another night, friend?</source>
        <translation>Acabas con {chips} fichas, menos de {goal}. ¿Otra noche, colega?</translation>
    </message>
    <message>
        <source>The Hustler’s night</source>
        <translation>La noche del Pícaro</translation>
    </message>
    <message>
        <source>A bet is good only when it wins more than it costs.</source>
        <translation>Una apuesta solo es buena si gana más de lo que cuesta.</translation>
    </message>
    <message>
        <source>Three times over, my chips went home with you. The table is yours, partner, and I’m off to find an honest job.</source>
        <translation>Tres veces se han ido mis fichas contigo. La mesa es tuya, colega, y yo me voy a buscar un trabajo honrado.</translation>
    </message>
    <message>
        <source>Win this round</source>
        <translation>Gana esta ronda</translation>
    </message>
    <message>
        <source>Lose this round</source>
        <translation>Pierde esta ronda</translation>
    </message>
    <message>
        <source>Tie this round</source>
        <translation>Empata esta ronda</translation>
    </message>
    <message>
        <source>From round {number}</source>
        <translation>Desde la ronda {number}</translation>
    </message>
    <message>
        <source>Bolts left: {bolts}. Hearts: {hearts}.</source>
        <translation>Tornillos restantes: {bolts}. Corazones: {hearts}.</translation>
    </message>
    <message>
        <source>Sproing! I swapped cards behind your back, and you caught up with me.</source>
        <translation>¡Boing! Cambié de carta a tus espaldas, y me has alcanzado.</translation>
    </message>
    <message>
        <source>That was your last heart. Here is what I was doing.</source>
        <translation>Era tu último corazón. Esto es lo que yo hacía.</translation>
    </message>
    <message>
        <source>I follow one of these six cards, but not for ever. Each win takes out a bolt, and anything else costs you a heart.</source>
        <translation>Sigo una de estas seis cartas, pero no para siempre. Cada victoria me quita un tornillo, y lo demás te cuesta un corazón.</translation>
    </message>
    <message>
        <source>Now I give the orders: win, lose or tie. A swap of cards may cost you two hearts, so waste none!</source>
        <translation>Ahora doy yo las órdenes: ganar, perder o empatar. Un cambio de carta puede costarte dos corazones, ¡así que no malgastes ninguno!</translation>
    </message>
    <message>
        <source>Not one bolt left, and I never told you a thing. Screw me back together, and I shall have a new rule for you every day.</source>
        <translation>Ni un tornillo, y nunca te dije nada. Vuelve a montarme, y tendré una regla nueva para ti cada día.</translation>
    </message>
    <message>
        <source>Twelve more orders. I have oiled my gears, and I am feeling restless.</source>
        <translation>Doce órdenes más. He engrasado mis engranajes y estoy inquieto.</translation>
    </message>
    <message>
        <source>Clank! Bolts left: {count}.</source>
        <translation>¡Clonc! Tornillos restantes: {count}.</translation>
    </message>
    <message>
        <source>Tick-tock, I threw {throw}. Hearts left: {count}.</source>
        <translation>Tictac, saqué {throw}. Corazones restantes: {count}.</translation>
    </message>
    <message>
        <source>Tock’s switch</source>
        <translation>El cambio de Tock</translation>
    </message>
    <message>
        <source>When a rule that kept working fails, trust the newest rounds and learn it afresh.</source>
        <translation>Cuando falle una regla que funcionaba, fíate de las últimas rondas y apréndela de nuevo.</translation>
    </message>
    <message>
        <source>After my first throw I follow one of these cards, so click to cross out those that don’t fit. Win four in a row!</source>
        <translation>Tras mi primera jugada sigo una de estas cartas, así que haz clic para tachar las que no encajen. ¡Gana cuatro seguidas!</translation>
    </message>
    <message>
        <source>Let’s start over, with all six cards. Four in a row, with one round less!</source>
        <translation>Empecemos de nuevo, con las seis cartas. ¡Cuatro seguidas, con una ronda menos!</translation>
    </message>
    <message>
        <source>Three more cards, which look back two rounds. Win five in a row!</source>
        <translation>Tres cartas más, que miran dos rondas atrás. ¡Gana cinco seguidas!</translation>
    </message>
    <message>
        <source>Two cards now: one from the top row in odd rounds, and one from the bottom row in even rounds. Win six in a row!</source>
        <translation>Ahora dos cartas: una de la fila de arriba en las rondas impares, y una de la de abajo en las pares. ¡Gana seis seguidas!</translation>
    </message>
    <message>
        <source>Not crossed out: {cards}.</source>
        <translation>Sin tachar: {cards}.</translation>
    </message>
    <message>
        <source>{count} in a row! You read me like a book.</source>
        <translation>¡{count} seguidas! Me lees como un libro.</translation>
    </message>
    <message>
        <source>The gold frames show why I threw {reply}, so you needed {needed}. Too few rounds are left now!</source>
        <translation>Los marcos dorados muestran por qué saqué {reply}, así que necesitabas {needed}. ¡Ya quedan muy pocas rondas!</translation>
    </message>
    <message>
        <source>Cross out: {card}</source>
        <translation>Tachar: {card}</translation>
    </message>
    <message>
        <source>That’s {count} in a row, and you need {needed}. What will I throw next?</source>
        <translation>Van {count} seguidas, y necesitas {needed}. ¿Qué sacaré ahora?</translation>
    </message>
    <message>
        <source>After your {yours} and my {mine}, I threw {reply}. Which cards could have done that?</source>
        <translation>Tras tu {yours} y mi {mine}, saqué {reply}. ¿Qué cartas pudieron hacer eso?</translation>
    </message>
    <message>
        <source>Pip’s habits</source>
        <translation>Los hábitos de Pip</translation>
    </message>
    <message>
        <source>A habit ties each throw to the rounds before. Find the link, and you can win every round.</source>
        <translation>Un hábito ata cada jugada a las rondas anteriores. Encuentra el vínculo y podrás ganar todas las rondas.</translation>
    </message>
    <message>
        <source>Suspect {number}</source>
        <translation>Sospechoso {number}</translation>
    </message>
    <message>
        <source>Watches what you throw</source>
        <translation>Mira qué sacas tú</translation>
    </message>
    <message>
        <source>Watches what Tock throws</source>
        <translation>Mira qué saca Tock</translation>
    </message>
    <message>
        <source>Watches who wins</source>
        <translation>Mira quién gana</translation>
    </message>
    <message>
        <source>Tock’s next</source>
        <translation>Tock, después</translation>
    </message>
    <message>
        <source>You win</source>
        <comment>a case</comment>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>Tock wins</source>
        <translation>Gana Tock</translation>
    </message>
    <message>
        <source>A tie</source>
        <comment>a case</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Then Tock throws {throw}.</source>
        <translation>Luego Tock saca {throw}.</translation>
    </message>
    <message>
        <source>Your throw is {throw}.</source>
        <translation>Tu jugada es {throw}.</translation>
    </message>
    <message>
        <source>I copy your last throw</source>
        <translation>copio tu última jugada</translation>
    </message>
    <message>
        <source>I beat your last throw</source>
        <translation>gano a tu última jugada</translation>
    </message>
    <message>
        <source>I lose to your last throw</source>
        <translation>pierdo con tu última jugada</translation>
    </message>
    <message>
        <source>I beat my last throw</source>
        <translation>gano a mi última jugada</translation>
    </message>
    <message>
        <source>I lose to my last throw</source>
        <translation>pierdo con mi última jugada</translation>
    </message>
    <message>
        <source>I copy your throw before last</source>
        <translation>copio tu penúltima jugada</translation>
    </message>
    <message>
        <source>I beat your throw before last</source>
        <translation>gano a tu penúltima jugada</translation>
    </message>
    <message>
        <source>I lose to your throw before last</source>
        <translation>pierdo con tu penúltima jugada</translation>
    </message>
    <message>
        <source>I repeat my last throw</source>
        <translation>repito mi última jugada</translation>
    </message>
    <message>
        <source>{value}: {count}.</source>
        <translation>{value}: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} dots</source>
        <translation>
            <numerusform>{n} punto</numerusform>
            <numerusform>{n} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed} can’t be right. “{what}” is a whole number from {low} to {high}.</source>
        <translation>{typed} no puede ser. «{what}» es un número entero de {low} a {high}.</translation>
    </message>
    <message>
        <source>A class list holds at most {count} names.</source>
        <translation>Una lista de clase admite como máximo {count} nombres.</translation>
    </message>
    <message>
        <source>A name can have at most {count} letters.</source>
        <translation>Un nombre puede tener como mucho {count} letras.</translation>
    </message>
    <message>
        <source>Names from: {place}</source>
        <translation>Nombres de: {place}</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Escribe un nombre y pulsa Intro</translation>
    </message>
    <message>
        <source>Merge into one pupil</source>
        <translation>Unir en un alumno</translation>
    </message>
    <message>
        <source>Where the names are</source>
        <translation>Dónde están los nombres</translation>
    </message>
    <message>
        <source>Paste a register</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Your changes to the list will be lost.</source>
        <translation>Se perderán tus cambios en la lista.</translation>
    </message>
    <message>
        <source>Paste, drop or open your register. Only the names are kept. Each lesson then shows who is missing.</source>
        <translation>Pega, arrastra o abre tu lista de alumnos. Solo se guardan los nombres. Cada lección mostrará quién falta.</translation>
    </message>
    <message>
        <source>Untick anyone who is not in the class. Double-click a name to change it.</source>
        <translation>Desmarca a quien no sea de la clase. Haz doble clic en un nombre para cambiarlo.</translation>
    </message>
    <message>
        <source>If one pupil is here twice, hold Ctrl and click both. The later of two answers counts.</source>
        <translation>Si un alumno aparece dos veces, mantén Ctrl y haz clic en ambos. De dos respuestas cuenta la última.</translation>
    </message>
    <message numerus="yes">
        <source>{n} new pupils were found.</source>
        <translation>
            <numerusform>Se encontró {n} alumno nuevo.</numerusform>
            <numerusform>Se encontraron {n} alumnos nuevos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two columns without titles were joined. Check that both are names.</source>
        <translation>Se unieron dos columnas sin título. Comprueba que las dos son nombres.</translation>
    </message>
    <message>
        <source>These came more than once. Check that each pupil has one tick: {names}</source>
        <translation>Estos aparecían más de una vez. Comprueba que cada alumno tenga una marca: {names}</translation>
    </message>
    <message numerus="yes">
        <source>Save {n} pupils</source>
        <translation>
            <numerusform>Guardar {n} alumno</numerusform>
            <numerusform>Guardar {n} alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Save an empty list</source>
        <translation>Guardar la lista vacía</translation>
    </message>
    <message>
        <source>“{name}” has no number. Add one, or take the name out.</source>
        <translation>«{name}» no tiene número. Añade uno o quita el nombre.</translation>
    </message>
    <message>
        <source>Type a name if you like, and then: {what}.</source>
        <translation>Escribe un nombre si quieres, y luego: {what}.</translation>
    </message>
    <message>
        <source>Add more, or take one back: -{value}</source>
        <translation>Añade más, o retira uno: -{value}</translation>
    </message>
    <message>
        <source>{value} is very unlikely for “{what}”. Correct it, or press Enter again to keep it.</source>
        <translation>{value} es muy improbable para «{what}». Corrígelo, o pulsa Enter otra vez para conservarlo.</translation>
    </message>
    <message>
        <source>You typed this while the question was open. Check it, then press Enter.</source>
        <translation>Esto se escribió con la pregunta abierta. Revísalo y pulsa Enter.</translation>
    </message>
    <message>
        <source>Corrected: {names}. Undo takes that back.</source>
        <translation>Corregido: {names}. «Deshacer» lo anula.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were pasted before, and changed or removed since. Type those to bring them back.</source>
        <translation>
            <numerusform>{n} fila ya se pegó, y luego se cambió o se quitó. Escríbela para recuperarla.</numerusform>
            <numerusform>{n} filas ya se pegaron, y luego se cambiaron o se quitaron. Escríbelas para recuperarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, then Enter</source>
        <translation>{what}, y luego Intro</translation>
    </message>
    <message>
        <source>Nothing was removed. Check the number. If several pupils gave it, add a name: -Ana 7.</source>
        <translation>No se ha quitado nada. Revisa el número. Si lo dieron varios alumnos, añade un nombre: -Ana 7.</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} min</translation>
    </message>
    <message>
        <source>Predicted run</source>
        <translation>Racha prevista</translation>
    </message>
    <message>
        <source>Before you toss: how long will your longest run in 50 tosses be?</source>
        <translation>Antes de lanzar: ¿cuánto medirá tu racha más larga en 50 lanzamientos?</translation>
    </message>
    <message>
        <source>Toss a coin 50 times. How long was your longest run of one side?</source>
        <translation>Lanza una moneda 50 veces. ¿Cuánto midió tu racha más larga?</translation>
    </message>
    <message>
        <source>How unusual is unusual?</source>
        <translation>¿Cómo de raro es raro?</translation>
    </message>
    <message>
        <source>A run is a streak of one side, and it goes on from the end of one line to the start of the next. In {example} the longest run is 3.</source>
        <translation>Una racha es una serie de un mismo lado, y sigue del final de una línea al principio de la siguiente. En {example} la más larga es de 3.</translation>
    </message>
    <message>
        <source>Can it read minds?</source>
        <translation>¿Puede leer la mente?</translation>
    </message>
    <message>
        <source>So tick every box that differs from the box before it, also from one line to the next. {example} gets {count} ticks.</source>
        <translation>Así que marca cada casilla distinta de la anterior, también al cambiar de línea. {example} lleva {count} marcas.</translation>
    </message>
    <message>
        <source>1. Predict</source>
        <translation>1. Predice</translation>
    </message>
    <message>
        <source>2. Tick your group, and fill the boxes</source>
        <translation>2. Marca tu grupo y rellena las casillas</translation>
    </message>
    <message>
        <source>3. Swap sheets, and be the Oracle</source>
        <translation>3. Intercambiad las hojas y haz de Oráculo</translation>
    </message>
    <message>
        <source>Right guesses, out of 49</source>
        <translation>Aciertos, de 49</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Puntuado por</translation>
    </message>
    <message>
        <source>4. Compare the groups</source>
        <translation>4. Compara los grupos</translation>
    </message>
    <message>
        <source>Free mean</source>
        <translation>Media del grupo libre</translation>
    </message>
    <message>
        <source>Coin mean</source>
        <translation>Media del grupo moneda</translation>
    </message>
    <message>
        <source>Gap: free minus coin</source>
        <translation>Diferencia: libre menos moneda</translation>
    </message>
    <message>
        <source>Shuffles that reached our gap</source>
        <translation>Repartos que alcanzaron nuestra diferencia</translation>
    </message>
    <message>
        <source>Could luck alone have made our gap? And can the Oracle read minds?</source>
        <translation>¿Pudo el puro azar causar nuestra diferencia? ¿Y puede el Oráculo leer la mente?</translation>
    </message>
    <message>
        <source>Draw lots for two equal groups. One chooses freely, and one tosses. Do not discuss the rule yet.</source>
        <translation>Sortea dos grupos iguales. Uno elige libremente y otro lanza la moneda. No comentes aún la regla.</translation>
    </message>
    <message>
        <source>Partners score each other by the pocket rule. In a computer room, the app does that for them.</source>
        <translation>Las parejas se puntúan con la regla de bolsillo. En el aula de informática lo hace la aplicación.</translation>
    </message>
    <message>
        <source>Type the free group’s scores, then the coin group’s. Hand-ins are there already.</source>
        <translation>Escribe los resultados del grupo libre y luego los del grupo moneda. Las entregas ya están.</translation>
    </message>
    <message>
        <source>Look back at the predictions. Then pupils work out both means and the gap before you reveal them.</source>
        <translation>Repasad las predicciones. Luego los alumnos calculan las dos medias y la diferencia antes de que las reveles.</translation>
    </message>
    <message>
        <source>Shuffle the labels a few times, then 1,000 times or more. Pupils turn the count into a percentage.</source>
        <translation>Mezcla las etiquetas unas veces y luego 1000 o más. Los alumnos pasan el recuento a porcentaje.</translation>
    </message>
    <message>
        <source>Pupils write their conclusion. Reveal the exact p-value, and ask why we needed the coin group.</source>
        <translation>Los alumnos escriben su conclusión. Revela el valor p exacto y pregunta para qué hacía falta el grupo moneda.</translation>
    </message>
    <message>
        <source>What to expect: in simulated classes of 15 recorded people and 15 coins, {pocket} got under 5%. The people were not school pupils. Be ready for a result that luck could explain. A class that has done “Fake or real?” may overcorrect, and get a gap below zero.</source>
        <translation>Qué esperar: en clases simuladas de 15 personas registradas y 15 monedas, {pocket} bajó del 5 %. No eran escolares. Cuenta con un resultado que el azar pueda explicar. Tras «¿Falsa o real?», una clase puede corregirse de más y obtener una diferencia negativa.</translation>
    </message>
    <message>
        <source>Against a coin, any rule averages 24.5 of 49, and {share} of coins score from 18 to 31. That is why the coin group is the control.</source>
        <translation>Contra una moneda, cualquier regla acierta de media 24,5 de 49, y el {share} de las monedas da entre 18 y 31. Por eso el grupo moneda es el control.</translation>
    </message>
    <message>
        <source>The p-value is the share of shuffles with a gap at least as big as the class’s. Under 5% is evidence that free choices are easier to guess. A larger one does not show that they are not.</source>
        <translation>El valor p es la proporción de repartos con una diferencia igual o mayor que la de la clase. Menos del 5 % es un indicio de que las elecciones libres son más fáciles de adivinar. Un valor mayor no demuestra que no lo sean.</translation>
    </message>
    <message>
        <source>You need coins for half of the class, and a worksheet for each pupil. Fold it back to hide the pocket rule.</source>
        <translation>Necesitas monedas para media clase y una ficha por alumno. Dóblala hacia atrás para ocultar la regla de bolsillo.</translation>
    </message>
    <message>
        <source>Control groups and significance, in 45 minutes</source>
        <translation>Grupos de control y significación, en 45 minutos</translation>
    </message>
    <message>
        <source>Half of you choose and half toss. Is the Oracle better than luck?</source>
        <translation>La mitad elige y la mitad lanza. ¿Acierta el Oráculo más que el azar?</translation>
    </message>
    <message>
        <source>My longest run in 50 tosses will be</source>
        <translation>Mi racha más larga en 50 lanzamientos será de</translation>
    </message>
    <message>
        <source>2. Toss 50 times, and ring your longest run</source>
        <translation>2. Lanza 50 veces y rodea tu racha más larga</translation>
    </message>
    <message>
        <source>The class’s median prediction</source>
        <translation>Mediana de las predicciones</translation>
    </message>
    <message>
        <source>The class’s median run</source>
        <translation>Mediana de las rachas</translation>
    </message>
    <message>
        <source>3. Compare with 1,000 fair coins</source>
        <translation>3. Compara con 1000 monedas justas</translation>
    </message>
    <message>
        <source>The class’s longest run</source>
        <translation>Racha más larga de la clase</translation>
    </message>
    <message>
        <source>Dots that far or further</source>
        <translation>Puntos que llegan hasta ahí o más</translation>
    </message>
    <message>
        <source>Type the longest runs. Pupils find the median of each row before you reveal it.</source>
        <translation>Escribe las rachas más largas. Los alumnos buscan la mediana de cada fila antes de que la reveles.</translation>
    </message>
    <message>
        <source>Pupils turn the count in the tail into a percentage. Reveal it, and drag the line to find where 5% begins. Then show whole classes.</source>
        <translation>Los alumnos pasan el recuento de la cola a porcentaje. Revélalo y arrastra la línea hasta donde empieza el 5 %. Luego muestra clases enteras.</translation>
    </message>
    <message>
        <source>The median longest run of a fair coin is 6.</source>
        <translation>La mediana de la racha más larga de una moneda justa es 6.</translation>
    </message>
    <message>
        <source>So one coin, picked beforehand, needs a run of 10 for a p-value under 5%. Yet in a class of 30, the chance that somebody gets one is {share}.</source>
        <translation>Una moneda elegida de antemano necesita una racha de 10 para un valor p menor del 5 %. Pero en una clase de 30, la probabilidad de que alguien la logre es {share}.</translation>
    </message>
    <message>
        <source>So for almost every class the answer is No: its longest run is not good evidence of a trick coin. A class of 30 needs a run of {length} or more for a p-value under 5%.</source>
        <translation>Así que, para casi toda clase, la respuesta es No: su racha más larga no es un buen indicio de moneda trucada. Una clase de 30 necesita una racha de {length} o más para un valor p menor del 5 %.</translation>
    </message>
    <message>
        <source>As a percentage</source>
        <translation>En porcentaje</translation>
    </message>
    <message>
        <source>4. Conclude</source>
        <translation>4. Concluye</translation>
    </message>
    <message>
        <source>Is the class’s longest run good evidence of a trick coin? Why, or why not?</source>
        <translation>¿Es la racha más larga de la clase un buen indicio de moneda trucada? ¿Por qué, o por qué no?</translation>
    </message>
    <message>
        <source>Hand out the worksheet. Pupils predict, and call out their predictions. Type each number, and Enter.</source>
        <translation>Reparte la ficha. Los alumnos predicen y lo dicen en voz alta. Escribe cada número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Each pupil tosses 50 times and rings the longest run. Check that runs are counted across lines.</source>
        <translation>Cada alumno lanza 50 veces y rodea la racha más larga. Comprueba que las cuentan de una línea a otra.</translation>
    </message>
    <message>
        <source>Simulate one go, then ten, then 1,000. Before each, ask where the dots will fall. Open a few.</source>
        <translation>Simula una tanda, luego diez y luego 1000. Pregunta antes dónde caerán los puntos. Abre algunos.</translation>
    </message>
    <message>
        <source>Pupils write their conclusion. Reveal the p-value, and why a whole class changes the question.</source>
        <translation>Los alumnos escriben su conclusión. Muestra el valor p, y por qué una clase entera cambia la pregunta.</translation>
    </message>
    <message>
        <source>A fair coin makes a run of 5 or more {of_5} of the time, 6 or more {of_6}, 9 or more {of_9}, and 10 or more {of_10}.</source>
        <translation>Una moneda justa hace una racha de 5 o más el {of_5} de las veces; de 6 o más, el {of_6}; de 9 o más, el {of_9}; y de 10 o más, el {of_10}.</translation>
    </message>
    <message>
        <source>You need a coin and a worksheet for each pupil.</source>
        <translation>Necesitas una moneda y una ficha por alumno.</translation>
    </message>
    <message>
        <source>Sampling distributions and p-values, in 45 minutes</source>
        <translation>Distribuciones muestrales y valores p, en 45 minutos</translation>
    </message>
    <message>
        <source>Predict your longest run, toss, and find out what luck can do.</source>
        <translation>Predice tu racha más larga, lanza y descubre de qué es capaz la suerte.</translation>
    </message>
    <message>
        <source>Your tell, “{habit}”, showed {count} in this match.</source>
        <translation>Lo que te delata, «{habit}», se vio {count} en esta partida.</translation>
    </message>
    <message>
        <source>That was no luck: chance wins so clearly in fewer than 1 match out of 100.</source>
        <translation>No fue suerte: el azar gana con tanta claridad en menos de 1 partida de cada 100.</translation>
    </message>
    <message>
        <source>Your latest rounds</source>
        <translation>Tus últimas rondas</translation>
    </message>
    <message>
        <source>Chance gives {share}</source>
        <translation>El azar da {share}</translation>
    </message>
    <message>
        <source>Too seldom</source>
        <translation>Demasiado poco</translation>
    </message>
    <message>
        <source>Too often</source>
        <translation>Demasiado</translation>
    </message>
    <message>
        <source>Like chance</source>
        <translation>Como el azar</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>Faltan {count}</translation>
    </message>
    <message>
        <source>Before: {count}</source>
        <translation>Antes: {count}</translation>
    </message>
    <message>
        <source>Lately: {count}</source>
        <translation>Ahora: {count}</translation>
    </message>
    <message>
        <source>I have found your tell. {tell}</source>
        <translation>Ya sé qué te delata. {tell}</translation>
    </message>
    <message>
        <source>Follow your habit some of the time, but not in a rhythm. I can read rhythms too.</source>
        <translation>Sigue tu manía a veces, pero sin coger un ritmo. Los ritmos también los leo.</translation>
    </message>
    <message>
        <source>Pick your next move. The arrow shows how often you follow your habit. Try to end in the blue.</source>
        <translation>Elige tu próxima jugada. La flecha muestra cuánto sigues tu manía. Intenta acabar en lo azul.</translation>
    </message>
    <message>
        <source>You followed your habit too often, so I could still read you.</source>
        <translation>Seguiste tu manía demasiadas veces, así que aún podría leerte.</translation>
    </message>
    <message>
        <source>You avoided your habit too often, and I can read that too. Follow it sometimes.</source>
        <translation>Evitaste tu manía demasiadas veces, y eso también lo leo. Síguela a veces.</translation>
    </message>
    <message>
        <source>In the blue, but I can still read you. {tell}</source>
        <translation>En lo azul, pero aún puedo leerte. {tell}</translation>
    </message>
    <message>
        <source>Just like chance. Do that for three real matches or more, and your tell is gone.</source>
        <translation>Igual que el azar. Hazlo en tres partidas de verdad o más, y tu manía se irá.</translation>
    </message>
    <message>
        <source>That tell is gone, and I strike it from my book. But mind: you now lean the other way.</source>
        <translation>Esa manía se fue, y la tacho de mi libro. Pero ojo: ahora tiras hacia el otro lado.</translation>
    </message>
    <message>
        <source>Your tell is gone, and I strike it from my book. I shall watch for the next.</source>
        <translation>Tu manía se fue, y la tacho de mi libro. Estaré atento a la siguiente.</translation>
    </message>
    <message>
        <source>Your tell is fading</source>
        <translation>Tu manía se va</translation>
    </message>
    <message>
        <source>{share} of the way to gone</source>
        <translation>Superada al {share}</translation>
    </message>
    <message>
        <source>You favour {move}</source>
        <translation>Prefieres {move}</translation>
    </message>
    <message>
        <source>You repeat your move from {count} rounds before</source>
        <translation>Repites tu jugada de {count} rondas antes</translation>
    </message>
    <message>
        <source>You repeat your last move</source>
        <translation>Repites tu última jugada</translation>
    </message>
    <message>
        <source>You keep switching</source>
        <translation>No paras de cambiar</translation>
    </message>
    <message>
        <source>You pick what beats your last throw</source>
        <translation>Sacas lo que gana a tu última jugada</translation>
    </message>
    <message>
        <source>You pick what loses to your last throw</source>
        <translation>Sacas lo que pierde con tu última jugada</translation>
    </message>
    <message>
        <source>After a win, you stay</source>
        <translation>Si ganas, repites</translation>
    </message>
    <message>
        <source>After a win, you switch</source>
        <translation>Si ganas, cambias</translation>
    </message>
    <message>
        <source>After a win, you pick what beats your last throw</source>
        <translation>Si ganas, sacas lo que gana a tu última jugada</translation>
    </message>
    <message>
        <source>After a win, you pick what loses to your last throw</source>
        <translation>Si ganas, sacas lo que pierde con tu última jugada</translation>
    </message>
    <message>
        <source>After a loss, you stay</source>
        <translation>Si pierdes, repites</translation>
    </message>
    <message>
        <source>After a loss, you switch</source>
        <translation>Si pierdes, cambias</translation>
    </message>
    <message>
        <source>After a loss, you pick what beats your last throw</source>
        <translation>Si pierdes, sacas lo que gana a tu última jugada</translation>
    </message>
    <message>
        <source>After a loss, you pick what loses to your last throw</source>
        <translation>Si pierdes, sacas lo que pierde con tu última jugada</translation>
    </message>
    <message>
        <source>After a tie, you stay</source>
        <translation>Si empatas, repites</translation>
    </message>
    <message>
        <source>After a tie, you switch</source>
        <translation>Si empatas, cambias</translation>
    </message>
    <message>
        <source>After a tie, you pick what beats your last throw</source>
        <translation>Si empatas, sacas lo que gana a tu última jugada</translation>
    </message>
    <message>
        <source>After a tie, you pick what loses to your last throw</source>
        <translation>Si empatas, sacas lo que pierde con tu última jugada</translation>
    </message>
    <message>
        <source>After a switch, you stay</source>
        <translation>Tras cambiar, repites</translation>
    </message>
    <message>
        <source>After a switch, you switch again</source>
        <translation>Tras cambiar, vuelves a cambiar</translation>
    </message>
    <message>
        <source>After two the same, you stay</source>
        <translation>Tras dos iguales, repites</translation>
    </message>
    <message>
        <source>After two the same, you switch</source>
        <translation>Tras dos iguales, cambias</translation>
    </message>
    <message>
        <source>After three the same, you switch</source>
        <translation>Tras tres iguales, cambias</translation>
    </message>
    <message numerus="yes">
        <source>{n} times out of {cases}</source>
        <translation>
            <numerusform>{n} vez de {cases}</numerusform>
            <numerusform>{n} veces de {cases}</numerusform>
        </translation>
    </message>
    <message>
        <source>{habit}: {count}.</source>
        <translation>{habit}: {count}.</translation>
    </message>
    <message>
        <source>Against {rival}, your {pattern} had a {chance} chance, and {best} would have had {better}.</source>
        <translation>Contra {rival}, tu {pattern} tenía un {chance} de probabilidad, y {best} habría tenido un {better}.</translation>
    </message>
    <message>
        <source>You had the better odds in every game, and lost only to luck.</source>
        <translation>Tenías ventaja en todos los juegos, y solo perdiste por mala suerte.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the pupils’ work first.</source>
        <translation>No hay nada que pegar. Copia primero el trabajo de los alumnos.</translation>
    </message>
    <message>
        <source>Nothing was added: a lesson takes at most {count} answers, or {sequences} sequences with {tosses} tosses.</source>
        <translation>No se ha añadido nada: una lección admite como máximo {count} respuestas, o {sequences} secuencias con {tosses} tiradas.</translation>
    </message>
    <message>
        <source>Typed by you</source>
        <translation>Escrito por ti</translation>
    </message>
    <message>
        <source>From a table</source>
        <translation>De una tabla</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Replaces an earlier answer</source>
        <translation>Sustituye a una respuesta anterior</translation>
    </message>
    <message>
        <source>Left out: there is a later answer</source>
        <translation>Se omite: hay una respuesta posterior</translation>
    </message>
    <message>
        <source>In already</source>
        <translation>Ya estaba</translation>
    </message>
    <message>
        <source>Taken before, and changed or removed since</source>
        <translation>Ya se añadió, y luego se cambió o se quitó</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Omitida por ti</translation>
    </message>
    <message>
        <source>Not read: more than {count} files at once.</source>
        <translation>No se leyó: más de {count} archivos a la vez.</translation>
    </message>
    <message>
        <source>Left out: damaged. Ask for it again.</source>
        <translation>Se omite: está dañada. Pídela otra vez.</translation>
    </message>
    <message>
        <source>Could not be read: {cause}.</source>
        <translation>No se pudo leer: {cause}.</translation>
    </message>
    <message>
        <source>Not read: larger than {count} MB.</source>
        <translation>No se leyó: ocupa más de {count} MB.</translation>
    </message>
    <message>
        <source>Not read: the zip is damaged or has a password.</source>
        <translation>No se leyó: el zip está dañado o tiene contraseña.</translation>
    </message>
    <message>
        <source>Left out: it is for another lesson.</source>
        <translation>Se omite: es de otra lección.</translation>
    </message>
    <message>
        <source>Left out: its answers don’t fit this lesson.</source>
        <translation>Se omite: sus respuestas no encajan aquí.</translation>
    </message>
    <message>
        <source>Left out: not a hand-in.</source>
        <translation>Se omite: no es una entrega.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>hand-in</comment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message numerus="yes">
        <source>{n} answers are in</source>
        <translation>
            <numerusform>Hay {n} respuesta</numerusform>
            <numerusform>Hay {n} respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save class…</source>
        <translation>Guardar clase…</translation>
    </message>
    <message>
        <source>Open class…</source>
        <translation>Abrir clase…</translation>
    </message>
    <message>
        <source>I’m a pupil</source>
        <translation>Soy alumno/a</translation>
    </message>
    <message>
        <source>Saved classes (*.{ending} *.json)</source>
        <translation>Clases guardadas (*.{ending} *.json)</translation>
    </message>
    <message>
        <source>Class list: {count}</source>
        <translation>Lista de clase: {count}</translation>
    </message>
    <message>
        <source>After tails, {thh} needs only two heads in a row. {hhh} needs three, so {thh} always gets there first.</source>
        <translation>Tras una cruz, a {thh} le bastan dos caras seguidas. {hhh} necesita tres, así que {thh} siempre llega antes.</translation>
    </message>
    <message>
        <source>Predicted wins for {thh}</source>
        <translation>Victorias previstas de {thh}</translation>
    </message>
    <message>
        <source>{thh} races {hhh}: the first to come up wins. How many of ten games will {thh} win?</source>
        <translation>{thh} contra {hhh}: gana el que salga antes. ¿Cuántos de diez juegos ganará {thh}?</translation>
    </message>
    <message>
        <source>Wins for {thh}</source>
        <translation>Victorias de {thh}</translation>
    </message>
    <message>
        <source>Play ten games in a pair. How many did {thh} win? Only one of you hands in.</source>
        <translation>Jugad diez juegos en pareja. ¿Cuántos ganó {thh}? Solo entrega uno de los dos.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Share won by {thh} so far</source>
        <translation>Porcentaje ganado por {thh} hasta ahora</translation>
    </message>
    <message>
        <source>The chance that {hhh} wins from here:</source>
        <translation>La probabilidad de que {hhh} gane desde aquí:</translation>
    </message>
    <message>
        <source>{hhh} wins</source>
        <translation>Gana {hhh}</translation>
    </message>
    <message>
        <source>Who wins now?</source>
        <translation>¿Quién gana ahora?</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>{thh} wins</source>
        <translation>Gana {thh}</translation>
    </message>
    <message>
        <source>Start each game afresh: earlier tosses do not count.</source>
        <translation>Cada juego empieza de cero: lo anterior no cuenta.</translation>
    </message>
    <message>
        <source>Play ten games in pairs. Toss one coin until the last three tosses spell {thh} or {hhh}.</source>
        <translation>Jugad diez juegos por parejas. Lanzad una moneda hasta que los tres últimos lanzamientos formen {thh} o {hhh}.</translation>
    </message>
    <message>
        <source>Each pair calls out one number: how many of your ten games did {thh} win?</source>
        <translation>Cada pareja dice un número: ¿cuántos de vuestros diez juegos ganó {thh}?</translation>
    </message>
    <message>
        <source>{thh} won {wins} of our {games} games. That is {share}.</source>
        <translation>{thh} ganó {wins} de nuestras {games} partidas. Es decir, {share}.</translation>
    </message>
    <message>
        <source>1/2 × 1/2 × 1/2 = {chance}, which leaves {rest} for {thh}. What is the chance for {hhh} after one head? And after two?</source>
        <translation>1/2 × 1/2 × 1/2 = {chance}, lo que deja {rest} para {thh}. ¿Qué probabilidad tiene {hhh} tras una cara? ¿Y tras dos?</translation>
    </message>
    <message>
        <source>Each head at the start doubles the chance for {hhh}. A chance that depends on what has happened is called conditional.</source>
        <translation>Cada cara al empezar duplica la probabilidad de {hhh}. Una probabilidad que depende de lo ocurrido se llama condicionada.</translation>
    </message>
    <message>
        <source>{count} more games</source>
        <translation>{count} juegos más</translation>
    </message>
    <message>
        <source>Won: {share}</source>
        <translation>Ganadas: {share}</translation>
    </message>
    <message>
        <source>No pair has called out its wins. The computer can play instead.</source>
        <translation>Ninguna pareja ha dicho sus victorias. Puede jugar el ordenador.</translation>
    </message>
    <message>
        <source>We played</source>
        <translation>Jugamos</translation>
    </message>
    <message>
        <source>With the computer’s games, {thh} has won {wins} of {games}. That is {share}.</source>
        <translation>Con los juegos del ordenador, {thh} ha ganado {wins} de {games}. Es el {share}.</translation>
    </message>
    <message>
        <source>{thh} won {share} of our {games} games. Where will the line go if the computer plays on?</source>
        <translation>{thh} ganó el {share} de nuestros {games} juegos. ¿Adónde irá la línea si el ordenador sigue jugando?</translation>
    </message>
    <message>
        <source>{thh} won {wins} of our {games} games. What percentage is that?</source>
        <translation>{thh} ganó {wins} de nuestros {games} juegos. ¿Qué porcentaje es?</translation>
    </message>
    <message>
        <source>The exact chance is {share}.</source>
        <translation>La probabilidad exacta es del {share}.</translation>
    </message>
    <message>
        <source>{hhh} wins only if the first three tosses are all heads. What is the chance of that?</source>
        <translation>{hhh} solo gana si los tres primeros lanzamientos son cara. ¿Qué probabilidad hay?</translation>
    </message>
    <message>
        <source>Free group</source>
        <translation>Grupo libre</translation>
    </message>
    <message>
        <source>Coin group</source>
        <translation>Grupo moneda</translation>
    </message>
    <message>
        <source>Choose heads or tails 50 times, with no coin. Try to be impossible to guess.</source>
        <translation>Elige cara o cruz 50 veces, sin moneda. Intenta que nadie pueda adivinarte.</translation>
    </message>
    <message>
        <source>Toss a real coin 50 times. Write down just what it shows, even if it looks odd.</source>
        <translation>Lanza una moneda real 50 veces. Anota justo lo que salga, aunque parezca raro.</translation>
    </message>
    <message>
        <source>You choose heads or tails 50 times. The Oracle sees your first choice, then guesses the other 49. How many will it get right?</source>
        <translation>Eliges cara o cruz 50 veces. El Oráculo ve tu primera elección e intenta adivinar las otras 49. ¿Cuántas acertará?</translation>
    </message>
    <message>
        <source>Predicted right guesses</source>
        <translation>Aciertos previstos</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Which group did your teacher put you in?</source>
        <translation>¿En qué grupo te ha tocado?</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Free group: choose 50 times, and be hard to guess. Coin group: type just what your coin shows.</source>
        <translation>Grupo libre: elige 50 veces y ponlo difícil. Grupo moneda: escribe justo lo que salga en tu moneda.</translation>
    </message>
    <message>
        <source>Free group’s score</source>
        <translation>Aciertos, grupo libre</translation>
    </message>
    <message>
        <source>Coin group’s score</source>
        <translation>Aciertos, grupo moneda</translation>
    </message>
    <message>
        <source>Gap after a shuffle: free mean minus coin mean</source>
        <translation>Diferencia tras barajar: media libre menos media de la moneda</translation>
    </message>
    <message>
        <source>The Oracle guesses</source>
        <translation>El Oráculo dice</translation>
    </message>
    <message numerus="yes">
        <source>{n} tells broken</source>
        <translation>
            <numerusform>{n} manía superada</numerusform>
            <numerusform>{n} manías superadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: numerator</source>
        <translation>{what}: numerador</translation>
    </message>
    <message>
        <source>{what}: denominator</source>
        <translation>{what}: denominador</translation>
    </message>
    <message>
        <source>{what}: decimal</source>
        <translation>{what}: decimal</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Número del juego</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a column</comment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Opponent</source>
        <comment>a column</comment>
        <translation>Rival</translation>
    </message>
    <message>
        <source>State of the game</source>
        <translation>Estado del juego</translation>
    </message>
    <message>
        <source>Rival pattern</source>
        <translation>Patrón rival</translation>
    </message>
    <message>
        <source>Chance of heads (%)</source>
        <translation>Probabilidad de cara (%)</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a column</comment>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a column</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Opponent’s move</source>
        <translation>Jugada del rival</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>a column</comment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Número de la partida</translation>
    </message>
    <message>
        <source>State of the match</source>
        <translation>Estado de la partida</translation>
    </message>
    <message>
        <source>Pattern</source>
        <comment>a column</comment>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>a column</comment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Proporción de victorias</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>a column</comment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Ordinary luck: from</source>
        <translation>Variación normal: desde</translation>
    </message>
    <message>
        <source>Ordinary luck: to</source>
        <translation>Variación normal: hasta</translation>
    </message>
    <message>
        <source>Latest tosses</source>
        <translation>Últimas tiradas</translation>
    </message>
    <message>
        <source>After heads</source>
        <translation>Tras cara</translation>
    </message>
    <message>
        <source>After tails</source>
        <translation>Tras cruz</translation>
    </message>
    <message>
        <source>Upper pattern</source>
        <translation>Patrón de arriba</translation>
    </message>
    <message>
        <source>Lower pattern</source>
        <translation>Patrón de abajo</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>a column</comment>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Toss</source>
        <comment>a column</comment>
        <translation>Tirada</translation>
    </message>
    <message>
        <source>Sequence</source>
        <comment>a column</comment>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>a column</comment>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Number of heads</source>
        <translation>Número de caras</translation>
    </message>
    <message>
        <source>The Oracle’s odds</source>
        <translation>Cuota del Oráculo</translation>
    </message>
    <message>
        <source>The class’s vote</source>
        <translation>Voto de la clase</translation>
    </message>
    <message>
        <source>Order in the lesson</source>
        <translation>Orden en la lección</translation>
    </message>
    <message>
        <source>Predicted wins of THH</source>
        <translation>Victorias previstas de XCC</translation>
    </message>
    <message>
        <source>Wins of THH</source>
        <translation>Victorias de XCC</translation>
    </message>
    <message>
        <source>Right guesses</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>How it came</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Not entered: that makes {length} characters, and the most here is {most}.</source>
        <translation>No se ha introducido: serían {length} caracteres, y aquí el máximo es {most}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} throws · par {par}</source>
        <translation>
            <numerusform>{n} jugada · par {par}</numerusform>
            <numerusform>{n} jugadas · par {par}</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Study</source>
        <translation>1. Estudia</translation>
    </message>
    <message>
        <source>Tock’s rule picks each throw from the rounds before. Every table needs one piece. Pencil in the pieces that fit all its rows. Here, two do.</source>
        <translation>La regla de Tock elige cada jugada según las rondas anteriores. Cada tabla necesita una pieza. Anota las que encajen en todas sus filas. Aquí son dos.</translation>
    </message>
    <message>
        <source>2. Test</source>
        <translation>2. Prueba</translation>
    </message>
    <message>
        <source>Work out Tock’s next throw. Choose yours to make a row on which your pieces disagree. The answer comes one round later.</source>
        <translation>Deduce la próxima jugada de Tock. Elige la tuya para crear una fila en la que tus piezas discrepen. La respuesta llega una ronda después.</translation>
    </message>
    <message>
        <source>3. Prove</source>
        <translation>3. Demuestra</translation>
    </message>
    <message>
        <source>Call the rule once no other fits. Two rules that no throws could ever tell apart count as one.</source>
        <translation>Di la regla cuando ya no encaje otra. Dos reglas que ninguna jugada podría distinguir cuentan como una.</translation>
    </message>
    <message>
        <source>A row’s number is the round of Tock’s answer, and ×2 means that it came up twice. Some days have several ways of sorting, and only one is true: click the selected one to cross it out. On some, a row may be the exception or a lie: click its number to suspect it.</source>
        <translation>El número de una fila es la ronda de la respuesta de Tock, y ×2 indica que salió dos veces. Algunos días hay varios órdenes y solo uno es el bueno: pulsa el elegido para tacharlo. Otros, una fila puede ser la excepción o una mentira: pulsa su número para marcarla.</translation>
    </message>
    <message>
        <source>Par is how many throws a careful player needs, even with bad luck. You lose a star for going over par, another for going over twice par, and one for each hint or failed call. A proof keeps one star, unless hints gave it away.</source>
        <translation>El par son las jugadas que necesita quien juega con cuidado, incluso con mala suerte. Pierdes una estrella al pasarlo, otra al pasar el doble y una por cada pista o intento fallido. Una demostración conserva una estrella, salvo que las pistas la delaten.</translation>
    </message>
    <message>
        <source>Keys: {R}, {P} and {S} throw. Left and Right choose a table, and digits mark its pieces. Q changes the sorting, and Backspace undoes a mark.</source>
        <translation>Teclas: {R}, {P} y {S} juegan. Izquierda y derecha eligen tabla, y las cifras marcan sus piezas. Q cambia el orden y Retroceso deshace una marca.</translation>
    </message>
    <message>
        <source>How to crack a machine</source>
        <translation>Cómo descifrar una máquina</translation>
    </message>
    <message>
        <source>pencilled in</source>
        <translation>anotada</translation>
    </message>
    <message>
        <source>from your last throw, it picks</source>
        <translation>según tu última jugada, elige</translation>
    </message>
    <message>
        <source>from its own last throw, it picks</source>
        <translation>según su última jugada, elige</translation>
    </message>
    <message>
        <source>from your throw before last, it picks</source>
        <translation>según tu penúltima jugada, elige</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>it always throws</source>
        <translation>siempre saca</translation>
    </message>
    <message>
        <source>Tock’s {throw} was a lie.</source>
        <translation>Tock mintió al sacar {throw}.</translation>
    </message>
    <message>
        <source>Tock threw {throw}.</source>
        <translation>Tock sacó {throw}.</translation>
    </message>
    <message>
        <source>Only one rule was left standing: that was the proof.</source>
        <translation>Solo quedó una regla en pie: ahí quedó demostrada.</translation>
    </message>
    <message numerus="yes">
        <source>That knocked out {n} rules.</source>
        <translation>
            <numerusform>Eso descartó {n} regla.</numerusform>
            <numerusform>Eso descartó {n} reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>And you chose well: your throw headed for the next test.</source>
        <translation>Y elegiste bien: tu jugada iba hacia la siguiente prueba.</translation>
    </message>
    <message>
        <source>No rule fell, since those that missed could still blame a lie.</source>
        <translation>No cayó ninguna regla, pues cada fallo aún podía ser una mentira.</translation>
    </message>
    <message>
        <source>No rule fell yet, but you chose well: your throw was on the shortest way to a test.</source>
        <translation>Aún no cayó ninguna regla, pero elegiste bien: tu jugada iba por el camino más corto a una prueba.</translation>
    </message>
    <message>
        <source>This round taught nothing, and your throw went a long way round.</source>
        <translation>Esta ronda no enseñó nada, y tu jugada dio un rodeo.</translation>
    </message>
    <message>
        <source>One more throw, whichever you liked, would have proved it.</source>
        <translation>Una jugada más, la que fuera, la habría demostrado.</translation>
    </message>
    <message>
        <source>Throwing {throws}, and then anything, would have proved it in round {round}.</source>
        <translation>Sacar {throws}, y después cualquier cosa, la habría demostrado en la ronda {round}.</translation>
    </message>
    <message>
        <source>Your throw set up</source>
        <translation>Tu jugada preparó</translation>
    </message>
    <message>
        <source>The nearest test</source>
        <translation>La prueba más cercana</translation>
    </message>
    <message>
        <source>Lies in rounds</source>
        <translation>Miente en</translation>
    </message>
    <message>
        <source>The exception</source>
        <translation>La excepción</translation>
    </message>
    <message>
        <source>All agree</source>
        <translation>Coinciden</translation>
    </message>
    <message>
        <source>No rule fell, and no throw of yours could have brought a test sooner.</source>
        <translation>No cayó ninguna regla, y ninguna jugada habría adelantado una prueba.</translation>
    </message>
    <message>
        <source>You had the proof already, so your throw taught nothing.</source>
        <translation>Ya estaba demostrada, así que tu jugada no enseñó nada.</translation>
    </message>
    <message>
        <source>These rules still fitted when play ended.</source>
        <translation>Estas reglas aún encajaban al terminar.</translation>
    </message>
    <message>
        <source>Before round {round}</source>
        <translation>Antes de la ronda {round}</translation>
    </message>
    <message>
        <source>Still standing:</source>
        <translation>Siguen en pie:</translation>
    </message>
    <message>
        <source>No exception ever shows.</source>
        <translation>Nunca aparece una excepción.</translation>
    </message>
    <message>
        <source>A test!</source>
        <translation>¡Una prueba!</translation>
    </message>
    <message>
        <source>You before</source>
        <translation>Tú antes</translation>
    </message>
    <message>
        <source>Then it</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Try it on fresh rounds</source>
        <translation>Probar con rondas nuevas</translation>
    </message>
    <message>
        <source>It fits {fit} of the rounds it saw, but guesses only {fresh} of fresh ones. It learnt too many of my flukes!</source>
        <translation>Encaja con el {fit} de las rondas que vio, pero solo acierta el {fresh} de las nuevas. ¡Ha aprendido demasiadas casualidades mías!</translation>
    </message>
    <message>
        <source>Only {fresh}, and you need {goal}. I go by a clue that is switched off.</source>
        <translation>Solo el {fresh}, y necesitas el {goal}. Me guío por una pista que está apagada.</translation>
    </message>
    <message>
        <source>{fresh} reaches the flag, but one of your clues is no help at all. Which can you switch off?</source>
        <translation>{fresh} llega a la bandera, pero una de tus pistas no ayuda nada. ¿Cuál puedes apagar?</translation>
    </message>
    <message>
        <source>I’m Pip, and these are my choices, ticked where a guess missed me. Find the clue that sorts them into boxes of nearly all heads or all tails!</source>
        <translation>Soy Pip, y estas son mis elecciones, marcadas donde no me adivinaron. ¡Busca la pista que las reparte en casillas de casi todo caras o casi todo cruces!</translation>
    </message>
    <message>
        <source>No confession now, but winning matters to me, and so does something else. You’ll meet this reader again at the end of the Path!</source>
        <translation>Ahora no confieso, pero me importa ganar, y también otra cosa. ¡Volverás a ver este lector al final del Camino!</translation>
    </message>
    <message>
        <source>Guesses fresh ones: {fresh}</source>
        <translation>Acierta las nuevas: {fresh}</translation>
    </message>
    <message>
        <source>Fresh rounds: goal {goal}</source>
        <translation>Rondas nuevas: meta {goal}</translation>
    </message>
    <message>
        <source>Fits these rounds: {fit}</source>
        <translation>Encaja con estas: {fit}</translation>
    </message>
    <message>
        <source>New habit, and your reader starts with every clue switched on. Try it out, and mend it if it fails: watch my runs!</source>
        <translation>Hábito nuevo, y tu lector empieza con todas las pistas encendidas. Pruébalo y arréglalo si falla: ¡fíjate en mis rachas!</translation>
    </message>
    <message>
        <source>{habit} That’s my habit, nine times in ten: which clues does a reader need, to see it coming?</source>
        <translation>{habit} Es mi hábito, nueve de cada diez veces: ¿qué pistas necesita un lector para verlo venir?</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translation>Intentos restantes: {count}</translation>
    </message>
    <message>
        <source>It guessed {fresh} of fresh choices! My habit, nine times in ten: {habit}</source>
        <translation>¡Acertó el {fresh} de las nuevas! Mi hábito, nueve de cada diez veces: {habit}</translation>
    </message>
    <message>
        <source>That was your last try, so here is my habit. {habit}</source>
        <translation>Era tu último intento, así que este es mi hábito. {habit}</translation>
    </message>
    <message>
        <source>Build a mind reader</source>
        <translation>Crea un lector de mentes</translation>
    </message>
    <message>
        <source>With too many clues, a reader fits the past and fails on what comes next.</source>
        <translation>Con demasiadas pistas, un lector encaja con el pasado y falla con lo que viene.</translation>
    </message>
    <message>
        <source>The last choice</source>
        <translation>La última elección</translation>
    </message>
    <message>
        <source>Two choices back</source>
        <translation>La penúltima</translation>
    </message>
    <message>
        <source>Three choices back</source>
        <translation>La antepenúltima</translation>
    </message>
    <message>
        <source>The last four</source>
        <translation>Las cuatro últimas</translation>
    </message>
    <message>
        <source>The run so far</source>
        <translation>La racha actual</translation>
    </message>
    <message>
        <source>Just won or lost</source>
        <translation>Ganó o perdió</translation>
    </message>
    <message>
        <source>Odd or even round</source>
        <translation>Ronda par o impar</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganó</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdió</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impar</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>Every choice</source>
        <translation>Todas las elecciones</translation>
    </message>
    <message>
        <source>Clues: {clues}</source>
        <translation>Pistas: {clues}</translation>
    </message>
    <message>
        <source>A fair coin</source>
        <translation>Moneda justa</translation>
    </message>
    <message>
        <source>{side} {share}</source>
        <translation>{side} {share}</translation>
    </message>
    <message>
        <source>Bend towards {side}</source>
        <translation>Doblar hacia {side}</translation>
    </message>
    <message>
        <source>Every race has begun with {tosses}</source>
        <translation>Cada carrera ha empezado con {tosses}</translation>
    </message>
    <message>
        <source>A bent coin: {bend}</source>
        <translation>Una moneda doblada: {bend}</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>fichas</translation>
    </message>
    <message>
        <source>Goal: {chips}</source>
        <translation>Meta: {chips}</translation>
    </message>
    <message>
        <source>His is {pattern}</source>
        <translation>El suyo es {pattern}</translation>
    </message>
    <message>
        <source>Chips: {chips}</source>
        <translation>Fichas: {chips}</translation>
    </message>
    <message>
        <source>{count} tosses: no overlap</source>
        <translation>{count} tiradas: sin solape</translation>
    </message>
    <message>
        <source>{sum} = {count}: it overlaps in {ends}</source>
        <translation>{sum} = {count}: se solapa en {ends}</translation>
    </message>
    <message numerus="yes">
        <source>{throw} wins {n} points</source>
        <translation>
            <numerusform>{throw} gana {n} punto</numerusform>
            <numerusform>{throw} gana {n} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bag: you draw from it blindly</source>
        <translation>Tu bolsa: sacas de ella a ciegas</translation>
    </message>
    <message>
        <source>If the Oracle always throws…</source>
        <translation>Si el Oráculo siempre saca…</translation>
    </message>
    <message>
        <source>Today a win with {throw} pays double, for both of us. Add throws to your bag, until no throw of mine gains on it.</source>
        <translation>Hoy ganar con {throw} vale doble, para los dos. Añade jugadas a tu bolsa hasta que ninguna mía le saque ventaja.</translation>
    </message>
    <message>
        <source>New stakes. I shall look in your bag and pick my best reply, so leave me none.</source>
        <translation>Premios nuevos. Miraré en tu bolsa y elegiré mi mejor respuesta, así que no me dejes ninguna.</translation>
    </message>
    <message>
        <source>Now all three stakes differ. Which throw keeps each big winner in check?</source>
        <translation>Ahora los tres premios son distintos. ¿Qué jugada mantiene a raya a cada gran ganadora?</translation>
    </message>
    <message>
        <source>High stakes, and the same small bag. Only the proportions matter.</source>
        <translation>Premios altos y la misma bolsa pequeña. Solo importan las proporciones.</translation>
    </message>
    <message>
        <source>{stake}, and your bag holds {count}.</source>
        <translation>{stake}, y tu bolsa tiene {count}.</translation>
    </message>
    <message>
        <source>Take out: {throw}</source>
        <translation>Quitar: {throw}</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Then I throw {reply}. It wins {its} from your {prey}, and loses only {yours} to your {guard}.</source>
        <translation>Entonces saco {reply}. Gana {its} a tu {prey}, y solo pierde {yours} con tu {guard}.</translation>
    </message>
    <message>
        <source>Nothing gains on that! No throw pays more than {rich}, so {guard} must keep it in check: here, {share} of the time.</source>
        <translation>¡Nada le saca ventaja! Nada vale más que {rich}, así que {guard} debe frenarlo: aquí, el {share} de las veces.</translation>
    </message>
    <message>
        <source>Find the mix</source>
        <translation>Encuentra la mezcla</translation>
    </message>
    <message>
        <source>When one throw pays more, it is the throw that beats it that you should play more often.</source>
        <translation>Cuando una jugada vale más, la que debes jugar más a menudo es la que la vence.</translation>
    </message>
    <message>
        <source>Now one of them watches who wins. Only one round out of nine tells all three apart.</source>
        <translation>Ahora uno mira quién gana. Solo una ronda de nueve distingue a los tres.</translation>
    </message>
    <message>
        <source>Five suspects, and two rounds to set up. Split them well with the first.</source>
        <translation>Cinco sospechosos y dos rondas que preparar. Repártelos bien con la primera.</translation>
    </message>
    <message>
        <source>Six suspects, and two rounds. Choose a first round that leaves you a way to finish, whatever I answer.</source>
        <translation>Seis sospechosos y dos rondas. Elige una primera que te deje acabar, responda yo lo que responda.</translation>
    </message>
    <message>
        <source>{count} suspects would answer that with {throw}, and then you couldn’t tell them apart. Try another round.</source>
        <translation>{count} sospechosos responderían con {throw}, y ya no podrías distinguirlos. Prueba otra ronda.</translation>
    </message>
    <message>
        <source>You can’t accuse anyone yet: {count} suspects still fit. Set up a round that tells them apart.</source>
        <translation>Aún no puedes acusar a nadie: todavía encajan {count} sospechosos. Prepara una ronda que los distinga.</translation>
    </message>
    <message>
        <source>I’m Tock, and one of these robots picks my next throw, by the card beneath it. Set up a round that they answer differently: your throw first.</source>
        <translation>Soy Tock, y uno de estos robots elige mi próxima jugada, según su carta. Prepara una ronda a la que respondan distinto: primero tu jugada.</translation>
    </message>
    <message>
        <source>Three suspects, and two of them watch my throw. Set up the round that gets three different answers.</source>
        <translation>Tres sospechosos, y dos miran mi jugada. Prepara la ronda que dé tres respuestas distintas.</translation>
    </message>
    <message>
        <source>Caught! Nobody else would have answered like that.</source>
        <translation>¡Atrapado! Nadie más habría respondido así.</translation>
    </message>
    <message>
        <source>That one is innocent. Only the caged robot would have answered as I did.</source>
        <translation>Ese es inocente. Solo el robot enjaulado habría respondido como yo.</translation>
    </message>
    <message>
        <source>Good test! I answered with {throw}, so click the robot who made me do it.</source>
        <translation>¡Buena prueba! Respondí con {throw}, así que haz clic en el robot que me obligó.</translation>
    </message>
    <message>
        <source>You throw {throw}. Now pick my throw in that round, too.</source>
        <translation>Tú sacas {throw}. Ahora elige también mi jugada de esa ronda.</translation>
    </message>
    <message>
        <source>That answer leaves {count} suspects. Set up one more round, and make them all disagree.</source>
        <translation>Esa respuesta deja {count} sospechosos. Prepara una ronda más, y haz que todos discrepen.</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>Los sospechosos</translation>
    </message>
    <message>
        <source>The best test is the one on which your suspects disagree.</source>
        <translation>La mejor prueba es aquella en la que tus sospechosos discrepan.</translation>
    </message>
    <message>
        <source>Your gut is wrong about chance.</source>
        <translation>Tu intuición falla con el azar.</translation>
    </message>
    <message>
        <source>This gentleman can beat you with a perfectly fair coin. Sit down, and find out how.</source>
        <translation>Este caballero puede ganarte con una moneda del todo justa. Siéntate y descubre cómo.</translation>
    </message>
    <message>
        <source>See the whole Path</source>
        <translation>Ver todo el Camino</translation>
    </message>
    <message>
        <source>I flip my choice of two rounds back.</source>
        <translation>Invierto mi elección de hace dos rondas.</translation>
    </message>
    <message>
        <source>I flip my choice of three rounds back.</source>
        <translation>Invierto mi elección de hace tres rondas.</translation>
    </message>
    <message>
        <source>I choose heads after a win, and tails after a loss.</source>
        <translation>Elijo cara tras ganar, y cruz tras perder.</translation>
    </message>
    <message>
        <source>I switch when a run reaches three.</source>
        <translation>Cambio cuando una racha llega a tres.</translation>
    </message>
    <message>
        <source>I stay after a win, and switch after a loss.</source>
        <translation>Repito tras ganar, y cambio tras perder.</translation>
    </message>
    <message>
        <source>I switch after a win, and stay after a loss.</source>
        <translation>Cambio tras ganar, y repito tras perder.</translation>
    </message>
    <message>
        <source>I stay only after a win, and never past two in a row.</source>
        <translation>Solo repito tras ganar, y nunca paso de dos seguidas.</translation>
    </message>
    <message>
        <source>I stay only after a loss, and never past two in a row.</source>
        <translation>Solo repito tras perder, y nunca paso de dos seguidas.</translation>
    </message>
    <message>
        <source>After a win I copy my choice of two rounds back, and after a loss I flip it.</source>
        <translation>Tras ganar copio mi elección de hace dos rondas, y tras perder la invierto.</translation>
    </message>
    <message>
        <source>Your reader</source>
        <translation>Tu lector</translation>
    </message>
    <message>
        <source>My boxes gave me no lead there, so I tossed a coin.</source>
        <translation>Mis casillas no me decían nada, así que lancé una moneda.</translation>
    </message>
    <message>
        <source>I looked in the box for {clues}, where {side} was leading by {more} to {fewer}.</source>
        <translation>Miré en la casilla de {clues}, donde {side} ganaba por {more} a {fewer}.</translation>
    </message>
    <message>
        <source>“{clue}: {value}”</source>
        <translation>«{clue}: {value}»</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>¡Te pillé!</translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation>¡He fallado!</translation>
    </message>
    <message>
        <source>{wins} to {losses}: you got away! But a short match proves little, so look inside me.</source>
        <translation>{wins} a {losses}: ¡te has escapado! Pero una partida corta prueba poco, así que mira dentro de mí.</translation>
    </message>
    <message>
        <source>{losses} to {wins}: I got you! But a short match proves little, so look inside me.</source>
        <translation>{losses} a {wins}: ¡te pillé! Pero una partida corta prueba poco, así que mira dentro de mí.</translation>
    </message>
    <message>
        <source>I am the reader that you built for Pip, and now I read you.</source>
        <translation>Soy el lector que creaste para Pip, y ahora te leo a ti.</translation>
    </message>
    <message>
        <source>One mind is left to read.</source>
        <translation>Queda una mente por leer.</translation>
    </message>
    <message>
        <source>I have studied {count} of your old choices, and you score when I miss: first to {goal}!</source>
        <translation>He estudiado {count} de tus elecciones pasadas, y tú puntúas si fallo: ¡gana quien llegue a {goal}!</translation>
    </message>
    <message>
        <source>I learn as we play, and you score when I guess wrong: first to {goal}!</source>
        <translation>Aprendo mientras jugamos, y tú puntúas si fallo: ¡gana quien llegue a {goal}!</translation>
    </message>
    <message>
        <source>In the framed box, you went on to choose {side} {times} times out of {cases}.</source>
        <translation>En la casilla enmarcada, elegiste después {side} {times} veces de {cases}.</translation>
    </message>
    <message>
        <source>Luck seldom leaves my boxes so one-sided: you have a habit, just like Pip!</source>
        <translation>La suerte rara vez deja mis casillas tan desiguales: ¡tienes un hábito, igual que Pip!</translation>
    </message>
    <message>
        <source>That may well be a habit: does another clue show more?</source>
        <translation>Bien podría ser un hábito: ¿muestra más otra pista?</translation>
    </message>
    <message>
        <source>Luck could leave boxes like these, so this table proves nothing. Does another clue give you away?</source>
        <translation>La suerte podría dejar casillas así, y esta tabla no prueba nada. ¿Te delata otra pista?</translation>
    </message>
    <message>
        <source>Your choices in this match</source>
        <translation>Tus elecciones de esta partida</translation>
    </message>
    <message>
        <source>Your old choices, and those of this match</source>
        <translation>Tus elecciones de antes y las de esta partida</translation>
    </message>
    <message>
        <source>{name} again: replace the earlier answer</source>
        <translation>{name} otra vez: sustituir la respuesta anterior</translation>
    </message>
    <message>
        <source>{name} again: keep the later answer</source>
        <translation>{name} otra vez: conservar la respuesta posterior</translation>
    </message>
    <message>
        <source>{name} again: the same answer</source>
        <translation>{name} otra vez: la misma respuesta</translation>
    </message>
    <message>
        <source>{name} again: a second sheet</source>
        <translation>{name} otra vez: una segunda ficha</translation>
    </message>
    <message>
        <source>Whose answer is this?</source>
        <translation>¿De quién es esta respuesta?</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Keep both sheets</source>
        <translation>Conservar las dos fichas</translation>
    </message>
    <message>
        <source>All the rest are new pupils</source>
        <translation>Todos los demás son nuevos</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitirla</translation>
    </message>
    <message numerus="yes">
        <source>{n} names to go</source>
        <translation>
            <numerusform>Queda {n} nombre</numerusform>
            <numerusform>Quedan {n} nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>Another pupil, called {name}</source>
        <translation>Otra persona, llamada {name}</translation>
    </message>
    <message>
        <source>It takes two classes with results to compare.</source>
        <translation>Para comparar hacen falta dos clases con resultados.</translation>
    </message>
    <message numerus="yes">
        <source>{n} classes pooled</source>
        <translation>
            <numerusform>{n} clase junta</numerusform>
            <numerusform>{n} clases juntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples vary, but luck seldom sets classes this far apart. Before trusting the pool, ask what differed.</source>
        <translation>Las muestras varían, pero el azar rara vez separa tanto dos clases. Antes de fiaros del conjunto, preguntad qué cambió.</translation>
    </message>
    <message>
        <source>The same experiment gave different results: samples vary. Pooled, the dots are a better guide.</source>
        <translation>El mismo experimento dio resultados distintos: las muestras varían. Juntos, los puntos son mejor guía.</translation>
    </message>
    <message>
        <source>The summaries agree, though luck places each class’s dots. Pooled, the dots are a better guide.</source>
        <translation>Los resúmenes coinciden, aunque el azar coloca los puntos de cada clase. Juntos, los puntos son mejor guía.</translation>
    </message>
    <message>
        <source>Borderline: only just under the 5% line.</source>
        <translation>Un caso límite: apenas por debajo de la línea del 5 %.</translation>
    </message>
    <message>
        <source>Borderline: only just over the 5% line.</source>
        <translation>Un caso límite: apenas por encima de la línea del 5 %.</translation>
    </message>
    <message>
        <source>Median: {median}</source>
        <translation>Mediana: {median}</translation>
    </message>
</context>
</TS>
