<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.coin_games.desktop_app</id>
  <!-- AppStream requires this. It covers this description alone, and not the app. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Coin Games</name>
  <summary>Three games in which intuition about chance fails</summary>
  <summary xml:lang="de">Drei Spiele, bei denen das Gefühl für den Zufall trügt</summary>
  <summary xml:lang="es">Tres juegos en los que falla la intuición sobre el azar</summary>
  <description>
    <p>Play Penney’s game, Mind Reader and rock-paper-scissors against opponents that learn your habits. Around the games stand a daily puzzle, a path of puzzles and four lessons for a class. It never uses the network.</p>
    <p xml:lang="de">Spiele Penneys Spiel, Gedankenleser und Schere, Stein, Papier gegen Gegner, die deine Gewohnheiten lernen. Dazu kommen ein tägliches Rätsel, ein Pfad voller Rätsel und vier Stunden für eine Klasse. Die App geht nie ins Netz.</p>
    <p xml:lang="es">Juega al juego de Penney, a Lee la mente y a piedra, papel o tijera contra rivales que aprenden tus hábitos. Además hay un acertijo diario, un camino de acertijos y cuatro lecciones para una clase. Nunca usa la red.</p>
  </description>
  $homepage
  <launchable type="desktop-id">coin-games.desktop</launchable>
  <provides>
    <binary>coin-games</binary>
    <mediatype>application/x-coin-games-class</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
