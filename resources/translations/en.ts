<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>The moves of {n} rounds were lost.</source>
        <translation>
            <numerusform>The moves of {n} round were lost.</numerusform>
            <numerusform>The moves of {n} rounds were lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more classes could not be read.</source>
        <translation>
            <numerusform>{n} more class could not be read.</numerusform>
            <numerusform>{n} more classes could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} answers are in</source>
        <translation>
            <numerusform>{n} answer is in</numerusform>
            <numerusform>{n} answers are in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adding {n} answers</source>
        <translation>
            <numerusform>adding {n} answer</numerusform>
            <numerusform>adding {n} answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removing {n} answers</source>
        <translation>
            <numerusform>removing {n} answer</numerusform>
            <numerusform>removing {n} answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses are still missing.</source>
        <translation>
            <numerusform>{n} toss is still missing.</numerusform>
            <numerusform>{n} tosses are still missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses</source>
        <translation>
            <numerusform>{n} toss</numerusform>
            <numerusform>{n} tosses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} sequences</source>
        <translation>
            <numerusform>Add {n} sequence</numerusform>
            <numerusform>Add {n} sequences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences were found.</source>
        <translation>
            <numerusform>{n} sequence was found.</numerusform>
            <numerusform>{n} sequences were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sequences of {length} tosses</source>
        <translation>
            <numerusform>{n} sequence of {length} tosses</numerusform>
            <numerusform>{n} sequences of {length} tosses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · real</source>
        <translation>
            <numerusform>{n} toss · real</numerusform>
            <numerusform>{n} tosses · real</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tosses · fake</source>
        <translation>
            <numerusform>{n} toss · fake</numerusform>
            <numerusform>{n} tosses · fake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} left out. The first: {cause}</source>
        <translation>
            <numerusform>Left out: {cause}</numerusform>
            <numerusform>{n} left out. The first: {cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line {line} and {n} more</source>
        <translation>
            <numerusform>Line {line} and {n} more</numerusform>
            <numerusform>Line {line} and {n} more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{share} sure still means wrong about {n} times in 100.</source>
        <translation>
            <numerusform>{share} sure still means wrong about {n} time in 100.</numerusform>
            <numerusform>{share} sure still means wrong about {n} times in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About {n} in 100 go that far.</source>
        <translation>
            <numerusform>About {n} in 100 goes that far.</numerusform>
            <numerusform>About {n} in 100 go that far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} times</source>
        <translation>
            <numerusform>{n} time</numerusform>
            <numerusform>{n} times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You again. I remember {n} of your moves.</source>
        <translation>
            <numerusform>You again. I remember {n} move of yours.</numerusform>
            <numerusform>You again. I remember {n} of your moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {pattern} you had picked {move} {n} times out of {cases}.</source>
        <translation>
            <numerusform>After {pattern} you had picked {move} {n} time out of {cases}.</numerusform>
            <numerusform>After {pattern} you had picked {move} {n} times out of {cases}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} times out of {cases}</source>
        <translation>
            <numerusform>{n} time out of {cases}</numerusform>
            <numerusform>{n} times out of {cases}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} runs, longest {longest}</source>
        <translation>
            <numerusform>{n} run, longest {longest}</numerusform>
            <numerusform>{n} runs, longest {longest}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That took {n} tosses.</source>
        <translation>
            <numerusform>That took {n} toss.</numerusform>
            <numerusform>That took {n} tosses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pattern} won {wins} of {n} games.</source>
        <translation>
            <numerusform>{pattern} won {wins} of {n} game.</numerusform>
            <numerusform>{pattern} won {wins} of {n} games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <translation>
            <numerusform>{n} day in a row</numerusform>
            <numerusform>{n} days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: {n} days</source>
        <translation>
            <numerusform>Best run: {n} day</numerusform>
            <numerusform>Best run: {n} days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tells broken</source>
        <translation>
            <numerusform>{n} tell broken</numerusform>
            <numerusform>{n} tells broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} stars of {most}</source>
        <translation>
            <numerusform>{n} star of {most}</numerusform>
            <numerusform>{n} stars of {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} with three stars</source>
        <translation>
            <numerusform>{n} with three stars</numerusform>
            <numerusform>{n} with three stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} machines cracked</source>
        <translation>
            <numerusform>{n} machine cracked</numerusform>
            <numerusform>{n} machines cracked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving: {n} rows so far.</source>
        <translation>
            <numerusform>Saving: {n} row so far.</numerusform>
            <numerusform>Saving: {n} rows so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <translation>
            <numerusform>{n} star</numerusform>
            <numerusform>{n} stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} throws · par {par}</source>
        <translation>
            <numerusform>{n} throw · par {par}</numerusform>
            <numerusform>{n} throws · par {par}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces left</source>
        <translation>
            <numerusform>{n} piece left</numerusform>
            <numerusform>{n} pieces left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That knocked out {n} rules.</source>
        <translation>
            <numerusform>That knocked out {n} rule.</numerusform>
            <numerusform>That knocked out {n} rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} calls failed.</source>
        <translation>
            <numerusform>{n} call failed.</numerusform>
            <numerusform>{n} calls failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took {n} hints.</source>
        <translation>
            <numerusform>You took {n} hint.</numerusform>
            <numerusform>You took {n} hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rules fitted at the start</source>
        <translation>
            <numerusform>{n} rule fitted at the start</numerusform>
            <numerusform>{n} rules fitted at the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave up after {n} throws.</source>
        <translation>
            <numerusform>Gave up after {n} throw.</numerusform>
            <numerusform>Gave up after {n} throws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws, with no rounds given.</source>
        <translation>
            <numerusform>Cracked in {n} throw, with no rounds given.</numerusform>
            <numerusform>Cracked in {n} throws, with no rounds given.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws: {under} under par!</source>
        <translation>
            <numerusform>Cracked in {n} throw: {under} under par!</numerusform>
            <numerusform>Cracked in {n} throws: {under} under par!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {n} throws. Par is {par}.</source>
        <translation>
            <numerusform>Cracked in {n} throw. Par is {par}.</numerusform>
            <numerusform>Cracked in {n} throws. Par is {par}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out of moves, and I still have {n} fuses! Undo, and find a shorter way.</source>
        <translation>
            <numerusform>Out of moves, and I still have {n} fuse! Undo, and find a shorter way.</numerusform>
            <numerusform>Out of moves, and I still have {n} fuses! Undo, and find a shorter way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{throw} wins {n} points</source>
        <translation>
            <numerusform>{throw} wins {n} point</numerusform>
            <numerusform>{throw} wins {n} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} new pupils were found.</source>
        <translation>
            <numerusform>{n} new pupil was found.</numerusform>
            <numerusform>{n} new pupils were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save {n} pupils</source>
        <translation>
            <numerusform>Save {n} pupil</numerusform>
            <numerusform>Save {n} pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sort out {n} names</source>
        <translation>
            <numerusform>Sort out {n} name</numerusform>
            <numerusform>Sort out {n} names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} answers</source>
        <translation>
            <numerusform>Add {n} answer</numerusform>
            <numerusform>Add {n} answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is {n} tosses, not 100. Correct it, or press Enter again to keep it.</source>
        <translation>
            <numerusform>That is {n} toss, not 100. Correct it, or press Enter again to keep it.</numerusform>
            <numerusform>That is {n} tosses, not 100. Correct it, or press Enter again to keep it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sheet of {n} tosses was added.</source>
        <translation>
            <numerusform>A sheet of {n} toss was added.</numerusform>
            <numerusform>A sheet of {n} tosses was added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} names to go</source>
        <translation>
            <numerusform>{n} name to go</numerusform>
            <numerusform>{n} names to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} dots</source>
        <translation>
            <numerusform>{n} dot</numerusform>
            <numerusform>{n} dots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sheets are left out: too short, or miscounted.</source>
        <translation>
            <numerusform>{n} sheet is left out: too short, or miscounted.</numerusform>
            <numerusform>{n} sheets are left out: too short, or miscounted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs have answered.</source>
        <translation>
            <numerusform>{n} pair has answered.</numerusform>
            <numerusform>{n} pairs have answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pupils have answered.</source>
        <translation>
            <numerusform>{n} pupil has answered.</numerusform>
            <numerusform>{n} pupils have answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing.</source>
        <translation>
            <numerusform>{n} is missing.</numerusform>
            <numerusform>{n} are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} classes pooled</source>
        <translation>
            <numerusform>{n} class pooled</numerusform>
            <numerusform>{n} classes pooled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were pasted before, and changed or removed since. Type those to bring them back.</source>
        <translation>
            <numerusform>{n} row was pasted before, and changed or removed since. Type it to bring it back.</numerusform>
            <numerusform>{n} rows were pasted before, and changed or removed since. Type those to bring them back.</numerusform>
        </translation>
    </message>
</context>
</TS>
