<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CommandLine</name>
    <message>
        <source>The language: %1.</source>
        <translation>语言：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. Put a name with spaces in quotes.</source>
        <translation>多余的参数“%1”。含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>SpringLab&apos;s elastic pendulum, without the window.</source>
        <translation>弹簧摆实验室的命令行版本。</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands are %2.</source>
        <translation>没有“%1”命令。可用的命令有：%2。</translation>
    </message>
    <message>
        <source>Add --help to see a command&apos;s own options.</source>
        <translation>在命令后加 --help 可查看该命令的选项。</translation>
    </message>
    <message>
        <source>Give a command: %1. See --help.</source>
        <translation>请指定命令：%1。详见 --help。</translation>
    </message>
</context>
<context>
    <name>DecodingMessages</name>
    <message>
        <source>%1 is not text in a known encoding. Save it as plain text in UTF-8.</source>
        <translation>%1 不是可识别编码的文本。请另存为 UTF-8 编码的纯文本。</translation>
    </message>
</context>
<context>
    <name>FieldMessages</name>
    <message>
        <source>keys and values between { and }</source>
        <translation>写在 { 和 } 之间的键和值</translation>
    </message>
    <message>
        <source>%1: the key “%2” appears twice. Keep one.</source>
        <translation>%1：键“%2”出现了两次，请只保留一个。</translation>
    </message>
    <message>
        <source>a list of %1 items between [ and ]</source>
        <translation>写在 [ 和 ] 之间、含 %1 项的列表</translation>
    </message>
    <message>
        <source>a list of %1 to %2 items between [ and ]</source>
        <translation>写在 [ 和 ] 之间、含 %1 至 %2 项的列表</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>written with a decimal point and no thousands mark</source>
        <translation>使用小数点且不带千位分隔符的数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>%1: “%2” must be %3, not %4.</source>
        <translation>%1：“%2”必须是%3，而不是 %4。</translation>
    </message>
    <message>
        <source>%1: unknown key “%2”. The keys are %3.</source>
        <translation>%1：未知的键“%2”。可用的键有：%3。</translation>
    </message>
    <message>
        <source>%1: unknown key “%2”. Did you mean “%3”?</source>
        <translation>%1：未知的键“%2”。是否应为“%3”？</translation>
    </message>
</context>
<context>
    <name>FileMessages</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: there is no such folder.</source>
        <translation>无法写入 %1：文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file.</source>
        <translation>无法读取 %1：文件不存在。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 太大：上限为 %2。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>JsonTextMessages</name>
    <message>
        <source>%1, line %2: JSON does not allow comments.</source>
        <translation>%1 第 %2 行：JSON 不允许写注释。</translation>
    </message>
    <message>
        <source>%1, line %2: JSON does not allow a comma after the last item.</source>
        <translation>%1 第 %2 行：JSON 不允许在最后一项之后加逗号。</translation>
    </message>
    <message>
        <source>%1, line %2: JSON does not allow %3 here. Type plain half-width punctuation instead.</source>
        <translation>%1 第 %2 行：JSON 在此处不允许使用 %3。请改用英文半角标点。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON. Check the commas, quotes and brackets on this line and the one before.</source>
        <translation>%1 第 %2 行：不是有效的 JSON。请检查本行和上一行的逗号、引号和括号。</translation>
    </message>
    <message>
        <source>%1, line %2: the key “%3” appears twice. Keep one.</source>
        <translation>%1 第 %2 行：键“%3”出现了两次，请只保留一个。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空文件。</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object: keys and values between { and }.</source>
        <translation>%1 的内容必须是一个 JSON 对象：写在 { 和 } 之间的键和值。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>command line</source>
        <translation>命令行</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>There is no experiment “%1”. The experiments are %2.</source>
        <translation>没有名为“%1”的实验。可用的实验有：%2。</translation>
    </message>
</context>
<context>
    <name>PresetsCommand</name>
    <message>
        <source>List the built-in experiments.</source>
        <translation>列出内置实验。</translation>
    </message>
</context>
<context>
    <name>ScenarioMessages</name>
    <message>
        <source>an object with “time”, “position” and “velocity”</source>
        <translation>含有“time”“position”和“velocity”的对象</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>%1: “version” is %2, so the file comes from a newer SpringLab. This one reads version %3.</source>
        <translation>%1：“version”为 %2，文件来自更新版本的 SpringLab。本程序只能读取版本 %3。</translation>
    </message>
    <message>
        <source>This set-up cannot be saved</source>
        <translation>无法保存当前实验设置</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>--set cannot change a run that has “edits”. Take them out of the file first.</source>
        <translation>--set 不能修改含有“edits”的运动。请先从文件中删去它们。</translation>
    </message>
    <message>
        <source>A scenario file.</source>
        <translation>实验文件。</translation>
    </message>
    <message>
        <source>A built-in experiment instead of a file.</source>
        <translation>使用内置实验，而不是文件。</translation>
    </message>
    <message>
        <source>Change one key, as in mass=2 or position=1,-2. May be repeated.</source>
        <translation>修改一个键，例如 mass=2 或 position=1,-2。可多次使用。</translation>
    </message>
    <message>
        <source>How long to simulate (default 10).</source>
        <translation>模拟时长（默认 10）。</translation>
    </message>
    <message>
        <source>The time between rows (default 0.01).</source>
        <translation>相邻两行的时间间隔（默认 0.01）。</translation>
    </message>
    <message>
        <source>Write to a file instead of standard output.</source>
        <translation>写入文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, as in mass=2, not “%1”.</source>
        <translation>--set 的格式为“键=值”，例如 mass=2，而不是“%1”。</translation>
    </message>
    <message>
        <source>Give a scenario file or --preset, not both.</source>
        <translation>实验文件和 --preset 只能指定一个。</translation>
    </message>
    <message>
        <source>The accurate solver cannot follow the motion after t = %1 s.</source>
        <translation>精确算法无法求解 t = %1 s 之后的运动。</translation>
    </message>
    <message>
        <source>The solver %1 blew up after t = %2 s. Use a smaller timeStep or the accurate solver.</source>
        <translation>算法 %1 在 t = %2 s 之后发散。请减小 timeStep，或改用精确算法（accurate）。</translation>
    </message>
    <message>
        <source>Solve a scenario and write its motion as CSV.</source>
        <translation>求解一个实验，并以 CSV 格式输出运动数据。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>There is no language “%1”. The languages are %2.</source>
        <translation>不支持语言“%1”。可用的语言有：%2。</translation>
    </message>
</context>
</TS>
