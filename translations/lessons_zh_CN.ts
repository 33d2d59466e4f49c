<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>The formula “%1” cannot be worked out at “%2”.</source>
        <translation>公式“%1”在“%2”处无法计算。</translation>
    </message>
    <message>
        <source>an object that has “%1”</source>
        <translation>含有“%1”的对象</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>没有名为“%1”的课程。可选的课程有：%2。</translation>
    </message>
</context>
</TS>
