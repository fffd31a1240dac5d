<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coin-games-class">
    <comment>Coin Games class</comment>
    <comment xml:lang="de">Klasse aus Coin Games</comment>
    <comment xml:lang="es">Clase de Coin Games</comment>
    <icon name="coin-games"/>
    <glob pattern="*.coinclass"/>
  </mime-type>
</mime-info>
