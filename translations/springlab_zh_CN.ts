<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ApartWords</name>
    <message>
        <source>Forces with the same number are an action and its reaction.</source>
        <translation>序号相同的两个力是一对作用力与反作用力。</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source> (drawn ×%1)</source>
        <translation>（放大 %1 倍）</translation>
    </message>
    <message>
        <source>%1 s later</source>
        <translation>%1 s 后</translation>
    </message>
    <message>
        <source> (drawn shorter)</source>
        <translation>（箭头已缩短）</translation>
    </message>
</context>
<context>
    <name>BlankScreen</name>
    <message>
        <source>Blank screen. Any key brings the picture back.</source>
        <translation>屏幕已遮住。按任意键恢复画面。</translation>
    </message>
</context>
<context>
    <name>BodyChoice</name>
    <message>
        <source>Which body</source>
        <translation>选择物体</translation>
    </message>
</context>
<context>
    <name>BusySheet</name>
    <message>
        <source>Working… %1%</source>
        <translation>正在处理… %1%</translation>
    </message>
</context>
<context>
    <name>ChartHeader</name>
    <message>
        <source>Choose a chart</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>The other chart</source>
        <translation>另一个图像</translation>
    </message>
</context>
<context>
    <name>ChartPicker</name>
    <message>
        <source>Against time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Other plots</source>
        <translation>其他图像</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Oscillation</source>
        <translation>振动图像</translation>
    </message>
    <message>
        <source>Read off the graph</source>
        <translation>读图</translation>
    </message>
    <message>
        <source>Slope at the cursor</source>
        <translation>当前时刻的斜率</translation>
    </message>
    <message>
        <source>Area between two marks</source>
        <translation>两标记之间的面积</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Slope and area of</source>
        <translation>读取哪条图线</translation>
    </message>
    <message>
        <source>Beyond the textbook</source>
        <translation>课外拓展</translation>
    </message>
    <message>
        <source>More charts…</source>
        <translation>更多图像…</translation>
    </message>
</context>
<context>
    <name>ChartStatus</name>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Horizontal</source>
        <translation>水平方向</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>竖直方向</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>$E_g$</source>
        <comment>gravitational energy</comment>
        <translation>$E_{p重}$</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>$E_s$</source>
        <comment>elastic energy</comment>
        <translation>$E_{p弹}$</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Energy ledger</source>
        <translation>能量误差</translation>
    </message>
    <message>
        <source>Outside work</source>
        <translation>外力做功</translation>
    </message>
    <message>
        <source>Solver’s error</source>
        <translation>算法误差</translation>
    </message>
    <message>
        <source>Distance between runs</source>
        <translation>两次运动的间距</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Force against extension</source>
        <translation>弹力与形变量</translation>
    </message>
    <message>
        <source>Energy against height</source>
        <translation>能量与高度</translation>
    </message>
    <message>
        <source>Horizontal phase portrait</source>
        <translation>水平方向相图</translation>
    </message>
    <message>
        <source>Vertical phase portrait</source>
        <translation>竖直方向相图</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>庞加莱截面</translation>
    </message>
    <message>
        <source>The ball never swings past the vertical, so there is no section.</source>
        <translation>小球从不摆过竖直线，所以没有截面。</translation>
    </message>
    <message>
        <source>area = elastic energy = %1 J</source>
        <translation>面积 = 弹性势能 = %1 J</translation>
    </message>
    <message>
        <source>Let it run for a few periods, and the spectrum appears.</source>
        <translation>运行几个周期后，就会显示频谱。</translation>
    </message>
    <message>
        <source>Pin a run with Compare to see how far two runs drift apart.</source>
        <translation>点“对比”固定一次运动，即可看到两次运动相差多远。</translation>
    </message>
    <message>
        <source>Measured and fitted</source>
        <translation>测量与拟合</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Fitted model</source>
        <translation>拟合模型</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Spring force, positive when it pulls</source>
        <translation>弹力（拉力为正）</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Both velocities</source>
        <translation>两物体的速度</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>%1, ball %2</source>
        <translation>球 %2 的%1</translation>
    </message>
    <message>
        <source>This section is for a ball that swings on a spring from a fixed anchor.</source>
        <translation>此截面只适用于悬点固定的弹簧摆。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>$E_{mech}$</source>
        <translation>$E_机$</translation>
    </message>
    <message>
        <source>Heat produced</source>
        <translation>产生的热量</translation>
    </message>
    <message>
        <source>$E_{total}$</source>
        <translation>$E_总$</translation>
    </message>
    <message>
        <source>Grav.</source>
        <comment>gravitational energy</comment>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>From equilibrium</source>
        <translation>相对平衡位置的位移</translation>
    </message>
    <message>
        <source>From equilibrium, relative to the other end</source>
        <translation>相对平衡位置的位移（以另一端为参考系）</translation>
    </message>
    <message>
        <source>From the start: there is no equilibrium</source>
        <translation>相对起点的位移（没有平衡位置）</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Relative x, v and a</source>
        <translation>相对运动的 x、v、a 图像</translation>
    </message>
    <message>
        <source>x, v and a</source>
        <translation>x、v、a 图像</translation>
    </message>
    <message>
        <source>Acceleration against x</source>
        <translation>加速度－位移图像</translation>
    </message>
    <message>
        <source>Kinetic energy against x</source>
        <translation>动能－位移图像</translation>
    </message>
    <message>
        <source>Rightward passes below the anchor, no drag</source>
        <translation>每次向右经过悬点正下方（不计阻力）</translation>
    </message>
    <message>
        <source>area = $ΔE_s$ = %1 J</source>
        <translation>面积 = $ΔE_{p弹}$ = %1 J</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>各物体的速度</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This body has no spring.</source>
        <translation>这个物体没有连接弹簧。</translation>
    </message>
    <message>
        <source>Energy of all against the height of %1</source>
        <translation>系统的能量与%1的高度</translation>
    </message>
    <message>
        <source>Velocity along the slope</source>
        <translation>沿斜面的速度</translation>
    </message>
    <message>
        <source>Velocity along its line</source>
        <translation>沿运动方向的速度</translation>
    </message>
    <message>
        <source>Force along the slope</source>
        <translation>沿斜面方向的力</translation>
    </message>
    <message>
        <source>Force across the slope</source>
        <translation>垂直于斜面方向的力</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the correct choice</source>
        <translation>标为正确选项</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Why it is right or wrong</source>
        <translation>这个选项对或错的原因</translation>
    </message>
    <message>
        <source>Remove choice %1</source>
        <translation>删除选项 %1</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Elastic</source>
        <translation>弹性碰撞</translation>
    </message>
    <message>
        <source>Inelastic</source>
        <translation>非弹性碰撞</translation>
    </message>
    <message>
        <source>They stick</source>
        <translation>粘在一起</translation>
    </message>
    <message>
        <source>They pass</source>
        <translation>互不碰撞</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>It moves</source>
        <translation>运动方式</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Along a rod</source>
        <translation>套在杆上</translation>
    </message>
    <message>
        <source>Driven ↕</source>
        <translation>受驱动 ↕</translation>
    </message>
    <message>
        <source>Driven ↔</source>
        <translation>受驱动 ↔</translation>
    </message>
    <message>
        <source>It looks like</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Place at rest</source>
        <translation>放到平衡位置</translation>
    </message>
    <message>
        <source>Without friction, these forces balance nowhere within reach.</source>
        <translation>不计摩擦时，附近没有受力平衡的位置。</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>运行方向</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>What strikes it</source>
        <translation>物体撞上后</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>Bounces back</source>
        <translation>原速率反弹</translation>
    </message>
    <message>
        <source>The track is</source>
        <translation>轨道类型</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>单侧轨道</translation>
    </message>
    <message>
        <source>A tube</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>足够长</translation>
    </message>
    <message>
        <source>Of a set length</source>
        <translation>有限长</translation>
    </message>
    <message>
        <source>A string</source>
        <translation>轻绳</translation>
    </message>
    <message>
        <source>A rod</source>
        <translation>轻杆</translation>
    </message>
    <message>
        <source>Tied on</source>
        <translation>拴接</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>不拴接</translation>
    </message>
    <message>
        <source>An elastic cord</source>
        <translation>弹性绳</translation>
    </message>
    <message>
        <source>When they meet</source>
        <translation>碰撞类型</translation>
    </message>
    <message>
        <source>Gravity, in m/s²</source>
        <translation>重力加速度（m/s²）</translation>
    </message>
    <message>
        <source>37° and 53°</source>
        <translation>37° 和 53°</translation>
    </message>
    <message>
        <source>sin 37° = 0.6</source>
        <translation>取 sin 37° = 0.6</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>按实际角度</translation>
    </message>
</context>
<context>
    <name>ColumnsForm</name>
    <message>
        <source>Type the ball’s mass $m$</source>
        <translation>请输入小球质量 $m$</translation>
    </message>
    <message>
        <source>The ball’s mass $m$</source>
        <translation>小球质量 $m$</translation>
    </message>
    <message>
        <source>Gravity $g$</source>
        <translation>重力加速度 $g$</translation>
    </message>
    <message>
        <source>$x$ and $y$</source>
        <translation>$x$ 和 $y$</translation>
    </message>
    <message>
        <source>One signal</source>
        <translation>单列数据</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>数据列</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>It follows a bounce on a spring</source>
        <translation>数据来自竖直弹簧振子</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据组</translation>
    </message>
    <message>
        <source>Choose a run</source>
        <translation>选择一组数据</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
</context>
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
    <name>Commands</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Start or pause</source>
        <translation>开始或暂停</translation>
    </message>
    <message>
        <source>Step back or forward</source>
        <translation>单步后退或前进</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>在控件之间移动</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>放慢或加快</translation>
    </message>
    <message>
        <source>Restart, or reset</source>
        <translation>从头再来，或重置</translation>
    </message>
    <message>
        <source>Next lowest or highest point (Shift: previous)</source>
        <translation>下一个最低点或最高点（Shift：上一个）</translation>
    </message>
    <message>
        <source>Next greatest speed or natural length</source>
        <translation>下一个速度最大处或原长处</translation>
    </message>
    <message>
        <source>Force analysis</source>
        <translation>受力分析</translation>
    </message>
    <message>
        <source>Cover arrows, values or curves</source>
        <translation>遮住箭头、数值或曲线</translation>
    </message>
    <message>
        <source>Zoom out, zoom in, fit</source>
        <translation>缩小、放大、适应窗口</translation>
    </message>
    <message>
        <source>Present in full screen</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Close, or leave full screen</source>
        <translation>关闭，或退出全屏</translation>
    </message>
    <message>
        <source>Experiments, lessons</source>
        <translation>实验、课程</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>本帮助</translation>
    </message>
    <message>
        <source>Open, save</source>
        <translation>打开、保存</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Enlarge the stage or a chart; in a lesson, answer</source>
        <translation>放大演示区或图像；课程中用于选答案</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paste measurements from a spreadsheet</source>
        <translation>粘贴表格中的测量数据</translation>
    </message>
    <message>
        <source>Black or white screen</source>
        <translation>黑屏或白屏</translation>
    </message>
    <message>
        <source>Step the phases, the analysis or the lesson</source>
        <translation>逐步播放各阶段、受力分析或课程</translation>
    </message>
</context>
<context>
    <name>Conservation</name>
    <message>
        <source>Momentum is not conserved: the outer forces do not add up to zero (%1).</source>
        <translation>系统动量不守恒：系统受到的%1的合力不为零。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Momentum is conserved: the outer forces add up to zero.</source>
        <translation>系统动量守恒：所受合外力为零。</translation>
    </message>
    <message>
        <source>Momentum is conserved horizontally, where the net outer force is zero, but not vertically (%1).</source>
        <translation>水平方向合外力为零，系统水平方向动量守恒；竖直方向外力（%1）不平衡，动量不守恒。</translation>
    </message>
    <message>
        <source>Mechanical energy is not conserved: other forces than gravity and springs do net work (%1).</source>
        <translation>系统机械能不守恒：除重力和系统内弹簧的弹力外，其他力（%1）的总功不为零。</translation>
    </message>
    <message>
        <source>With the spring’s, mechanical energy is conserved: only gravity and the spring do net work.</source>
        <translation>系统（含弹簧）机械能守恒：只有重力和弹簧的弹力做功。</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved: no force but gravity does net work.</source>
        <translation>系统机械能守恒：除重力外，其他力的总功为零。</translation>
    </message>
    <message>
        <source>its momentum is conserved, as the blow is an inner one</source>
        <translation>内力远大于外力，系统动量守恒</translation>
    </message>
    <message>
        <source>only its horizontal momentum is conserved</source>
        <translation>系统只在水平方向动量守恒</translation>
    </message>
    <message>
        <source>an outer blow changes its momentum</source>
        <translation>系统受到外力的冲量，动量不守恒</translation>
    </message>
    <message>
        <source>In the impact that ends this phase, %1, and it keeps its mechanical energy.</source>
        <translation>本阶段末的碰撞中，%1，机械能没有损失。</translation>
    </message>
    <message>
        <source>In the impact that ends this phase, %1, and it loses mechanical energy.</source>
        <translation>本阶段末的碰撞中，%1，机械能有损失。</translation>
    </message>
    <message>
        <source>In the impact that ends this phase, %1, and it gains mechanical energy.</source>
        <translation>本阶段末的碰撞中，%1，机械能增加。</translation>
    </message>
</context>
<context>
    <name>CoverButton</name>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Cover while the class predicts</source>
        <translation>先遮住，让学生预测</translation>
    </message>
</context>
<context>
    <name>CutWords</name>
    <message>
        <source>Just after</source>
        <translation>剪断瞬间</translation>
    </message>
    <message>
        <source>Just before</source>
        <translation>剪断前</translation>
    </message>
</context>
<context>
    <name>DecodingMessages</name>
    <message>
        <source>%1 is not text in a known encoding. Save it as plain text in UTF-8.</source>
        <translation>%1 不是可识别编码的文本。请另存为 UTF-8 编码的纯文本。</translation>
    </message>
    <message>
        <source>%1: The encoding “%2” is not known here. The usual ones are %3.</source>
        <translation>%1：无法识别编码“%2”。常用的编码有 %3。</translation>
    </message>
</context>
<context>
    <name>Derivation</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>弹力</translation>
    </message>
    <message>
        <source>The ball is on the anchor, where the spring has no direction. Its force counts as zero.</source>
        <translation>小球正好在悬点上，弹簧没有确定的方向，弹力按零计。</translation>
    </message>
    <message>
        <source>The cord is slack, so it exerts no force.</source>
        <translation>弹性绳松弛，没有弹力。</translation>
    </message>
    <message>
        <source>The spring is at its natural length, so it exerts no force.</source>
        <translation>弹簧处于原长，没有弹力。</translation>
    </message>
    <message>
        <source>It is stretched, so it pulls towards the anchor, against the unit vector $*u$.</source>
        <translation>它被拉长，弹力指向悬点，与单位矢量 $*u$ 反向。</translation>
    </message>
    <message>
        <source>It is compressed, so it pushes away from the anchor, along the unit vector $*u$.</source>
        <translation>弹簧被压缩，弹力背离悬点，与单位矢量 $*u$ 同向。</translation>
    </message>
    <message>
        <source>It is compressed and yet it pulls. No real spring does that.</source>
        <translation>弹簧被压缩，却仍在拉小球。真实的弹簧不会这样。</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>With $c$ = 0 there is no drag.</source>
        <translation>$c$ = 0，没有空气阻力。</translation>
    </message>
    <message>
        <source>The ball is at rest at this instant, so there is no drag.</source>
        <translation>此刻小球速度为零，没有空气阻力。</translation>
    </message>
    <message>
        <source>Drag points against the velocity, and grows with the speed.</source>
        <translation>空气阻力与速度方向相反，速度越大，阻力越大。</translation>
    </message>
    <message>
        <source>The parallelogram rule</source>
        <translation>平行四边形定则</translation>
    </message>
    <message>
        <source>One of the two forces is zero, so their sum is simply the other.</source>
        <translation>两个力中有一个为零，它们的合力就等于另一个力。</translation>
    </message>
    <message>
        <source>The two forces lie on one line, so the parallelogram is flat.</source>
        <translation>两个力在同一直线上，平行四边形成为一条线段。</translation>
    </message>
    <message>
        <source>Gravity and the spring force are two sides. Their sum is the diagonal.</source>
        <translation>以重力和弹力为邻边作平行四边形，对角线就是它们的合力。</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>The forces balance: the net force is zero.</source>
        <translation>各力平衡，合力为零。</translation>
    </message>
    <message>
        <source>There is no drag to add, so the net force is $*F_1$.</source>
        <translation>没有空气阻力，合力就是 $*F_1$。</translation>
    </message>
    <message>
        <source>Drag is added tip to tail. At its true scale it is too short to see.</source>
        <translation>再把空气阻力首尾相接地加上。按真实比例画，它短得看不见。</translation>
    </message>
    <message>
        <source>Drag is added tip to tail, at its true scale.</source>
        <translation>再按真实比例，把空气阻力首尾相接地加上。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>正交分解</translation>
    </message>
    <message>
        <source>The net force is zero, and so are both of its components.</source>
        <translation>合力为零，两个分力也都为零。</translation>
    </message>
    <message>
        <source>The dot product with an axis’s unit vector gives the component along that axis.</source>
        <translation>合力与坐标轴单位矢量的数量积，就是沿该轴的分力。</translation>
    </message>
    <message>
        <source>Newton’s second law</source>
        <translation>牛顿第二定律</translation>
    </message>
    <message>
        <source>With no net force, the velocity does not change at this instant.</source>
        <translation>合力为零，此刻速度不变。</translation>
    </message>
    <message>
        <source>One small step</source>
        <translation>前进一小步</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>力（N）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Over $Δt$ = %1 s, acceleration changes the velocity, and that moves the position $*r$. This is an estimate: a shorter step comes closer.</source>
        <translation>在 $Δt$ = %1 s 内，加速度改变速度，速度再改变位置 $*r$。这是估算：步长越短，越接近真实运动。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿弹簧</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>垂直弹簧</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切向</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法向</translation>
    </message>
    <message>
        <source>Gravity and the tension are two sides. Their sum is the diagonal.</source>
        <translation>以重力和拉力为邻边作平行四边形，对角线就是它们的合力。</translation>
    </message>
    <message>
        <source>There is nothing to add, so the net force is $*F_1$.</source>
        <translation>没有其他力，合力就是 $*F_1$。</translation>
    </message>
    <message>
        <source>The other forces are added tip to tail, at their true scale.</source>
        <translation>把其余各力按真实比例首尾相接。</translation>
    </message>
    <message>
        <source>Across the rail the forces balance, so the acceleration lies along it.</source>
        <translation>垂直于轨道的方向上受力平衡，所以加速度沿轨道方向。</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>Nothing joins the ball to the anchor, so there is no such force.</source>
        <translation>小球与悬点之间没有连接，不受这个力。</translation>
    </message>
    <message>
        <source>A rod pulls or pushes with whatever force keeps its length. A negative $T$ is a push.</source>
        <translation>轻杆的长度不变，既能拉也能推。$T$ 为负表示推力。</translation>
    </message>
    <message>
        <source>The string is slack, so it exerts no force.</source>
        <translation>轻绳松弛，没有拉力。</translation>
    </message>
    <message>
        <source>A taut string pulls with whatever force keeps its length, so its tension can change at once.</source>
        <translation>绷紧的轻绳长度不变，拉力由运动状态决定，可以突变。</translation>
    </message>
    <message>
        <source>$T = %1v²/L$ + the other forces away from the anchor</source>
        <translation>$T = %1v²/L$ + 其他力沿半径向外的分力</translation>
    </message>
    <message>
        <source>The other forces</source>
        <translation>其他力</translation>
    </message>
    <message>
        <source>The thread pulls only while it is taut.</source>
        <translation>细线只在绷紧时才有拉力。</translation>
    </message>
    <message>
        <source>Gravity pulls straight down, wherever the body is and however it moves.</source>
        <translation>无论物体在哪里、怎样运动，重力总是竖直向下。</translation>
    </message>
    <message>
        <source>The body is off the spring, which cannot pull it.</source>
        <translation>物体已离开弹簧，不受弹力。</translation>
    </message>
    <message>
        <source>It is stretched, so it pulls along itself, towards its other end. Textbooks write this as $F = kx$.</source>
        <translation>弹簧被拉长，弹力沿弹簧指向另一端。课本中写作 $F = kx$。</translation>
    </message>
    <message>
        <source>It is compressed, so it pushes along itself, away from its other end. Textbooks write this as $F = kx$.</source>
        <translation>弹簧被压缩，弹力沿弹簧背离另一端。课本中写作 $F = kx$。</translation>
    </message>
    <message>
        <source>The normal force is square to the surface, and just keeps the body on it.</source>
        <translation>支持力垂直于接触面。</translation>
    </message>
    <message>
        <source>Static friction is whatever holds the body, up to its limit.</source>
        <translation>静摩擦力的大小由平衡条件决定，不超过最大静摩擦力。</translation>
    </message>
    <message>
        <source>Resolve the forces</source>
        <translation>正交分解</translation>
    </message>
    <message>
        <source>Take $x$ to the right and $y$ up.</source>
        <translation>取水平向右为 $x$ 轴，竖直向上为 $y$ 轴。</translation>
    </message>
    <message>
        <source>Take $y$ towards the anchor, and $x$ at right angles to it.</source>
        <translation>取指向悬点的方向为 $y$ 轴，与之垂直的方向为 $x$ 轴。</translation>
    </message>
    <message>
        <source>Take $x$ along the velocity, and $y$ towards the inside of the bend.</source>
        <translation>取速度方向为 $x$ 轴，指向轨迹内侧的方向为 $y$ 轴。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Every force lies along an axis, so none needs resolving.</source>
        <translation>各力都在坐标轴上，不必分解。</translation>
    </message>
    <message>
        <source>Each force off the axes is replaced by its two components.</source>
        <translation>把不在坐标轴上的力分解为两个分力。</translation>
    </message>
    <message>
        <source>From the %1 axis to %2: %3</source>
        <translation>%2 与 %1 轴的夹角 %3</translation>
    </message>
    <message>
        <source>Along each axis the forces add up to $ma$. Those that point against the axis count as negative.</source>
        <translation>沿每个坐标轴，合力都等于 $ma$。与正方向相反的力取负值。</translation>
    </message>
    <message>
        <source>On a circle, $a_y = v²/L$.</source>
        <translation>做圆周运动时，$a_y = v²/L$。</translation>
    </message>
    <message>
        <source>Along %1: %2</source>
        <translation>%1 方向：%2</translation>
    </message>
    <message>
        <source>no force, so %1</source>
        <translation>不受力，%1</translation>
    </message>
    <message>
        <source>Net force and acceleration</source>
        <translation>合力与加速度</translation>
    </message>
    <message>
        <source>The acceleration points along the net force, whichever way the body is moving.</source>
        <translation>加速度的方向总与合力相同，与速度的方向无关。</translation>
    </message>
    <message>
        <source>Sliding friction acts against the sliding.</source>
        <translation>滑动摩擦力与相对运动的方向相反。</translation>
    </message>
    <message>
        <source>No other force acts on the body.</source>
        <translation>物体不再受其他力。</translation>
    </message>
    <message>
        <source>Take $x$ along the rail, and $y$ at right angles to it.</source>
        <translation>取沿轨道的方向为 $x$ 轴，垂直于轨道的方向为 $y$ 轴。</translation>
    </message>
    <message>
        <source>This is the very end of a slide. Friction changes at once as the body stops or turns back.</source>
        <translation>这是本次滑动的最后一瞬间。物体停下或反向时，摩擦力会立即改变。</translation>
    </message>
    <message>
        <source>The body is about to slide, and friction acts against that.</source>
        <translation>物体即将滑动，摩擦力与滑动方向相反。</translation>
    </message>
    <message>
        <source>With $g$ = 0 the body has no weight.</source>
        <translation>$g$ = 0 时，物体不受重力。</translation>
    </message>
    <message>
        <source>The tangential part changes the speed, and the normal part turns the body.</source>
        <translation>切向分量改变速度的大小，法向分量改变速度的方向。</translation>
    </message>
    <message>
        <source>The acceleration points along the net force, wherever the body is heading.</source>
        <translation>无论物体向哪里运动，加速度的方向总与合力相同。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take $x$ along the surface, and $y$ at right angles to it.</source>
        <translation>沿接触面取 $x$ 轴，垂直于接触面取 $y$ 轴。</translation>
    </message>
    <message>
        <source>By Newton’s third law, what rides on it exerts equal and opposite forces.</source>
        <translation>由牛顿第三定律，上面的物体对它的力与所受的力等大反向。</translation>
    </message>
    <message>
        <source>Bodies that touch push each other apart. Once stuck, they hold each other in any direction.</source>
        <translation>相互接触的物体之间有弹力；粘在一起后，相互作用力可以沿任意方向。</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>starts at %1 m</source>
        <translation>从 %1 m 出发</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 (ball 2)</source>
        <translation>%1（球 2）</translation>
    </message>
    <message>
        <source>without that</source>
        <translation>无此项</translation>
    </message>
    <message>
        <source>The runs differ in their parts.</source>
        <translation>两次运行的装置不同。</translation>
    </message>
    <message>
        <source>%1 is pinned. Change one thing for %2, then start.</source>
        <translation>已记为 %1。只改变一个量作为 %2（控制变量），再点开始。</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>The present set-up was saved, from t = 0. The changes made during the run do not fit in a file.</source>
        <translation>已保存当前参数（从 t = 0 开始）。运行过程中的改动超出了文件的容纳范围，未能保存。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Saved “%1”, without the title and caption of the earlier set-up.</source>
        <translation>已保存“%1”。装置已改变，原来的标题和说明未保留。</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it was left as it is. Save the scene under another name.</source>
        <translation>“%1”是课程文件，未被覆盖。请换一个文件名保存场景。</translation>
    </message>
</context>
<context>
    <name>EnergyLeg</name>
    <message>
        <source>Air drag changes with the speed, so no school formula gives this motion.</source>
        <translation>空气阻力随速度变化，这一运动不能用中学公式求解。</translation>
    </message>
    <message>
        <source>The drive does work at a changing rate, so no school formula gives this motion.</source>
        <translation>驱动力的功率不断变化，这一运动不能用中学公式求解。</translation>
    </message>
    <message>
        <source>The force changes with time, and the forces balance for now.</source>
        <translation>外力随时间变化，物体暂时保持静止。</translation>
    </message>
    <message>
        <source>The force changes with time, so the laws of uniform acceleration do not hold.</source>
        <translation>外力随时间变化，匀变速运动的规律不适用。</translation>
    </message>
    <message>
        <source>This spring is a wrong model, so no school formula gives its motion.</source>
        <translation>这根弹簧是错误模型，其运动不能用中学公式求解。</translation>
    </message>
    <message>
        <source>elastic energy of %1</source>
        <translation>%1 的弹性势能</translation>
    </message>
    <message>
        <source>From the bottom to the top of a smooth circle, whatever the speed:</source>
        <translation>只有重力做功时，无论速度多大，最低点与最高点的弹力都满足</translation>
    </message>
    <message>
        <source>At the instant of release</source>
        <translation>释放瞬间</translation>
    </message>
    <message>
        <source>At the start of this phase</source>
        <translation>本阶段开始时</translation>
    </message>
    <message>
        <source>Just past %1</source>
        <translation>刚过 %1 点时</translation>
    </message>
    <message>
        <source>%1 has just passed %2</source>
        <translation>%1 刚过 %2 点</translation>
    </message>
    <message>
        <source>common speed of %1</source>
        <translation>%1 的共同速度</translation>
    </message>
    <message>
        <source>horizontal speed of %1</source>
        <translation>%1 的水平分速度</translation>
    </message>
    <message>
        <source>speed of %1</source>
        <translation>%1 的速度大小</translation>
    </message>
    <message>
        <source>c</source>
        <comment>subscript: common</comment>
        <translation>共</translation>
    </message>
    <message>
        <source>vertical speed of %1</source>
        <translation>%1 的竖直分速度</translation>
    </message>
    <message>
        <source>displacement of %1</source>
        <translation>%1 的位移大小</translation>
    </message>
    <message>
        <source>rise of %1</source>
        <translation>%1 上升的高度</translation>
    </message>
    <message>
        <source>fall of %1</source>
        <translation>%1 下降的高度</translation>
    </message>
    <message>
        <source>displacement of %1 along the force</source>
        <translation>%1 沿外力方向的位移</translation>
    </message>
    <message>
        <source>slip of %1 on %2</source>
        <translation>%1 相对 %2 的位移大小</translation>
    </message>
    <message>
        <source>The friction changes along the way, so no school formula gives its work beforehand.</source>
        <translation>摩擦力是变力，它做的功不能直接用公式求出。</translation>
    </message>
    <message>
        <source>work done against friction</source>
        <translation>克服摩擦力做的功</translation>
    </message>
    <message>
        <source>work done by friction</source>
        <translation>摩擦力做的功</translation>
    </message>
    <message>
        <source>No outer force acts across, so that momentum is conserved. Positive is %1:</source>
        <translation>系统水平方向不受外力。取 %1 为正方向，由水平方向动量守恒得</translation>
    </message>
    <message>
        <source>the force</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>The mechanical energy of %1 is conserved:</source>
        <translation>对 %1，由机械能守恒定律得</translation>
    </message>
    <message>
        <source>The mechanical energy of %1 with the spring is conserved:</source>
        <translation>对 %1 和弹簧组成的系统，由机械能守恒定律得</translation>
    </message>
    <message>
        <source>By work and energy, for %1:</source>
        <translation>对 %1 组成的系统，由功能关系得</translation>
    </message>
    <message>
        <source>The work–energy theorem for %1:</source>
        <translation>对 %1，由动能定理得</translation>
    </message>
    <message>
        <source>Static friction has reached its limit.</source>
        <translation>此时静摩擦力恰好达到最大值。</translation>
    </message>
    <message>
        <source>They are about to part, so the force between them is zero.</source>
        <translation>恰好分离时，两者间的弹力为零。</translation>
    </message>
    <message>
        <source>Just after the link gives way</source>
        <translation>断开瞬间</translation>
    </message>
    <message>
        <source>the link has just given way</source>
        <translation>刚断开</translation>
    </message>
    <message>
        <source>The mechanical energy of %1 together is conserved:</source>
        <translation>对 %1 组成的系统，由机械能守恒定律得</translation>
    </message>
    <message>
        <source>force with which %1 presses on %2</source>
        <translation>%1 对 %2 的压力</translation>
    </message>
    <message>
        <source>By Newton’s third law:</source>
        <translation>由牛顿第三定律得</translation>
    </message>
</context>
<context>
    <name>EventChoice</name>
    <message>
        <source>What should only just happen</source>
        <translation>恰好发生什么</translation>
    </message>
    <message>
        <source>What to read</source>
        <translation>记录哪个量</translation>
    </message>
    <message>
        <source>Which body</source>
        <translation>选择物体</translation>
    </message>
    <message>
        <source>When</source>
        <translation>此时</translation>
    </message>
    <message>
        <source>Just after</source>
        <translation>之后瞬间</translation>
    </message>
    <message>
        <source>Nothing happens in this range</source>
        <translation>此范围内没有可选的事件</translation>
    </message>
</context>
<context>
    <name>ExamSheet</name>
    <message>
        <source>%1 %2</source>
        <comment>a name and its equation</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Given: %1.</source>
        <translation>已知：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Describe the motion phase by phase, and name the laws that hold in each.</source>
        <translation>分阶段描述物体的运动，并写出各阶段适用的规律。</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Phase %1, from %2 s: %3</source>
        <translation>第 %1 阶段（%2 s 以后）：%3</translation>
    </message>
    <message>
        <source>Phase %1 ends at %2 s: %3</source>
        <translation>第 %1 阶段，结束于 %2 s：%3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>计算题</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Mass of %1</source>
        <translation>%1 的质量</translation>
    </message>
    <message>
        <source>Coefficient of friction on %1</source>
        <translation>%1 表面的动摩擦因数</translation>
    </message>
    <message>
        <source>The force is taken away after</source>
        <translation>外力作用一段时间后撤去，作用时间</translation>
    </message>
    <message>
        <source>The figure shows %1 at the start.</source>
        <translation>物体 %1 的初始位置如图所示。</translation>
    </message>
    <message>
        <source>The figure shows the start.</source>
        <translation>初始状态如图所示。</translation>
    </message>
    <message>
        <source>Bodies are particles, and start from rest unless a speed is given. Surfaces are smooth unless friction is given.</source>
        <translation>物体均可视为质点，未给出初速度的由静止释放，未给出动摩擦因数的接触面光滑。</translation>
    </message>
    <message>
        <source>No speed is lost where pieces of track join.</source>
        <translation>轨道各段平滑连接。</translation>
    </message>
    <message>
        <source>Strings, rods, springs and pulleys are light.</source>
        <translation>绳、杆、弹簧和滑轮的质量不计。</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>to the right</source>
        <translation>水平向右</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>水平向左</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>竖直向上</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>竖直向下</translation>
    </message>
    <message>
        <source>up the slope</source>
        <translation>沿斜面向上</translation>
    </message>
    <message>
        <source>down the slope</source>
        <translation>沿斜面向下</translation>
    </message>
    <message>
        <source>%1, %2° above the horizontal</source>
        <translation>斜向%1上，与水平方向成 %2° 角</translation>
    </message>
    <message>
        <source>%1, %2° below the horizontal</source>
        <translation>斜向%1下，与水平方向成 %2° 角</translation>
    </message>
    <message>
        <source>rightwards</source>
        <translation>右</translation>
    </message>
    <message>
        <source>leftwards</source>
        <translation>左</translation>
    </message>
    <message>
        <source>acceleration of free fall</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>mass of %1</source>
        <translation>%1 的质量</translation>
    </message>
    <message>
        <source>stiffness of %1</source>
        <translation>%1 的劲度系数</translation>
    </message>
    <message>
        <source>speed of the belt</source>
        <translation>传送带的速度</translation>
    </message>
    <message>
        <source>stretch of %1</source>
        <translation>%1 的伸长量</translation>
    </message>
    <message>
        <source>compression of %1</source>
        <translation>%1 的压缩量</translation>
    </message>
    <message>
        <source>whole way that %1 has to go</source>
        <translation>%1 要通过的总长度</translation>
    </message>
    <message>
        <source>angle between %1 and %2</source>
        <translation>%1 与 %2 的夹角</translation>
    </message>
    <message>
        <source>the vertical</source>
        <translation>竖直方向</translation>
    </message>
    <message>
        <source>the horizontal</source>
        <translation>水平方向</translation>
    </message>
    <message>
        <source>the velocity of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>initial speed of %1</source>
        <translation>%1 的初速度</translation>
    </message>
    <message>
        <source>speed of %1</source>
        <translation>%1 的速度大小</translation>
    </message>
    <message>
        <source>speed of %1 along %2</source>
        <translation>%1 沿 %2 方向的分速度</translation>
    </message>
    <message>
        <source>speed of %1 square to %2</source>
        <translation>%1 垂直于 %2 的分速度</translation>
    </message>
    <message>
        <source>horizontal speed of %1</source>
        <translation>%1 的水平分速度</translation>
    </message>
    <message>
        <source>vertical speed of %1</source>
        <translation>%1 的竖直分速度</translation>
    </message>
    <message>
        <source>total</source>
        <comment>a subscript</comment>
        <translation>总</translation>
    </message>
    <message>
        <source>whole time of %1 in the air</source>
        <translation>%1 在空中运动的总时间</translation>
    </message>
    <message>
        <source>whole time of %1 on %2</source>
        <translation>%1 在 %2 上运动的总时间</translation>
    </message>
    <message>
        <source>whole distance that %1 goes on %2</source>
        <translation>%1 在 %2 上通过的总路程</translation>
    </message>
    <message>
        <source>cosine of the %1</source>
        <translation>%1 的余弦值</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>%1 的长度</translation>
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
    <message>
        <source>text of at most %1 characters</source>
        <translation>不超过 %1 个字符的文字</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>不带引号的 true 或 false</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open and save</source>
        <translation>打开与保存</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Fit students’ measurements…</source>
        <translation>拟合学生的测量数据…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Worksheet on this problem…</source>
        <translation>生成学案（题目和解答）…</translation>
    </message>
    <message>
        <source>Worksheet on this instant…</source>
        <translation>生成学案（当前时刻）…</translation>
    </message>
    <message>
        <source>The run’s data…</source>
        <translation>运动数据…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>演示区</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Left unsaved</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Save this scene alone…</source>
        <translation>只保存当前场景…</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课程另存为…</translation>
    </message>
    <message>
        <source>Title and caption…</source>
        <translation>标题和说明…</translation>
    </message>
    <message>
        <source>Go on with my lesson</source>
        <translation>继续编写我的课程</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet</source>
        <translation>粘贴表格中的数据</translation>
    </message>
    <message>
        <source>Worksheet on this lesson…</source>
        <translation>本课程的学案…</translation>
    </message>
    <message>
        <source>Older work…</source>
        <translation>更早的…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Trials’ graph</source>
        <translation>实验图像</translation>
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
    <message>
        <source>%1 is a pipe or a device, not a file.</source>
        <translation>%1 是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>the disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>the file is larger than the system allows.</source>
        <translation>文件大小超过了系统的限制。</translation>
    </message>
    <message>
        <source>the disk is read-only.</source>
        <translation>磁盘是只读的。</translation>
    </message>
    <message>
        <source>it is read-only, or another program is using it.</source>
        <translation>它是只读的，或正被其他程序占用。</translation>
    </message>
</context>
<context>
    <name>FillButton</name>
    <message>
        <source>Show everything again</source>
        <translation>恢复全部显示</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>占满窗口</translation>
    </message>
</context>
<context>
    <name>FitCommand</name>
    <message>
        <source>Measurements from Tracker, phyphox or a spreadsheet.</source>
        <translation>来自 Tracker、phyphox 或电子表格的测量数据。</translation>
    </message>
    <message>
        <source>The ball&apos;s mass. Needed, because motion shows only k/m and c/m.</source>
        <translation>小球的质量。运动只能确定 k/m 和 c/m，所以必须给出。</translation>
    </message>
    <message>
        <source>The gravitational acceleration (default 9.8).</source>
        <translation>重力加速度（默认 9.8）。</translation>
    </message>
    <message>
        <source>The column to fit, by name or number. Give it twice for x and y.</source>
        <translation>要拟合的列，用名称或序号指定。给出两次则依次为 x 和 y。</translation>
    </message>
    <message>
        <source>The column of times, by name or number.</source>
        <translation>时间所在的列，用名称或序号指定。</translation>
    </message>
    <message>
        <source>The unit of the fitted columns, such as cm.</source>
        <translation>所拟合各列的单位，如 cm。</translation>
    </message>
    <message>
        <source>The unit of the times, such as ms.</source>
        <translation>时间的单位，如 ms。</translation>
    </message>
    <message>
        <source>What a single column shows: bounce, which gives k and c, or swing.</source>
        <translation>单列数据表示的运动：bounce（上下振动，可得 k 和 c）或 swing（摆动）。</translation>
    </message>
    <message>
        <source>Also write the fit as a scenario file.</source>
        <translation>同时把拟合结果保存为实验文件。</translation>
    </message>
    <message>
        <source>Give --column once for a single signal, or twice for x and y.</source>
        <translation>拟合单个信号请给出一次 --column，拟合 x 和 y 请给出两次。</translation>
    </message>
    <message>
        <source>command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>--signal describes a single column. Choose it with --column.</source>
        <translation>--signal 只适用于单列数据。请用 --column 选择一列。</translation>
    </message>
    <message>
        <source>Give a file and the ball&apos;s mass, as in: fit data.csv --mass 0.2</source>
        <translation>请给出文件和小球的质量，例如：fit data.csv --mass 0.2</translation>
    </message>
    <message>
        <source>--save would overwrite the measurements. Give another name.</source>
        <translation>--save 会覆盖测量数据。请换一个文件名。</translation>
    </message>
    <message>
        <source>Fit the model to measurements and print the result as JSON.</source>
        <translation>用模型拟合测量数据，并以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>The run to fit, by name or number, where the file holds several.</source>
        <translation>文件中有多组数据时，要拟合的那一组（名称或序号）。</translation>
    </message>
    <message>
        <source>Fit from this time on, in seconds on the file’s clock.</source>
        <translation>从这一时刻开始拟合（按文件中的时间，单位为秒）。</translation>
    </message>
    <message>
        <source>Fit up to this time.</source>
        <translation>拟合到这一时刻为止。</translation>
    </message>
    <message>
        <source>A string’s length to the ball’s centre, in metres, which gives g.</source>
        <translation>摆长（悬点到球心，单位为米），用来求 g。</translation>
    </message>
    <message>
        <source>The file’s encoding, such as GBK or Windows-1252.</source>
        <translation>文件的编码，如 GBK 或 Windows-1252。</translation>
    </message>
    <message>
        <source>To read the headings, name the file’s encoding with --encoding.</source>
        <translation>要读出表头，请用 --encoding 指定文件的编码。</translation>
    </message>
    <message>
        <source>%1: add %2.</source>
        <translation>%1：请加上 %2。</translation>
    </message>
    <message>
        <source>%1 Settle it with %2.</source>
        <translation>%1可用 %2 指定。</translation>
    </message>
</context>
<context>
    <name>ForceLaws</name>
    <message>
        <source>the radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>radius of %1</source>
        <translation>%1 的半径</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>%1 的长度</translation>
    </message>
    <message>
        <source>the line of centres</source>
        <translation>球心连线</translation>
    </message>
    <message>
        <source>tension at which %1 snaps</source>
        <translation>%1 能承受的最大拉力</translation>
    </message>
    <message>
        <source>tension in %1</source>
        <translation>%1 的拉力</translation>
    </message>
    <message>
        <source>thrust of %1</source>
        <translation>%1 的支持力</translation>
    </message>
    <message>
        <source>normal force of %1 on %2</source>
        <translation>%1 对 %2 的支持力</translation>
    </message>
    <message>
        <source>push of %1 on %2</source>
        <translation>%1 对 %2 的弹力</translation>
    </message>
    <message>
        <source>coefficient of friction on %1</source>
        <translation>与 %1 间的动摩擦因数</translation>
    </message>
    <message>
        <source>coefficient of static friction on %1</source>
        <translation>与 %1 间的静摩擦因数</translation>
    </message>
    <message>
        <source>static friction of %1 on %2</source>
        <translation>%1 对 %2 的静摩擦力</translation>
    </message>
    <message>
        <source>force on %1</source>
        <translation>作用在 %1 上的外力</translation>
    </message>
    <message>
        <source>compression of %1</source>
        <translation>%1 的压缩量</translation>
    </message>
    <message>
        <source>the force</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>acceleration of %1</source>
        <translation>%1 的加速度大小</translation>
    </message>
    <message>
        <source>acceleration of %1 along %2</source>
        <translation>%1 沿 %2 方向的加速度</translation>
    </message>
    <message>
        <source>acceleration of %1 square to %2</source>
        <translation>%1 垂直于 %2 的加速度</translation>
    </message>
    <message>
        <source>horizontal acceleration of %1</source>
        <translation>%1 的水平分加速度</translation>
    </message>
    <message>
        <source>vertical acceleration of %1</source>
        <translation>%1 的竖直分加速度</translation>
    </message>
    <message>
        <source>Horizontally</source>
        <translation>水平方向</translation>
    </message>
    <message>
        <source>Vertically</source>
        <translation>竖直方向</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1 方向</translation>
    </message>
    <message>
        <source>Square to %1</source>
        <translation>垂直于 %1 方向</translation>
    </message>
    <message>
        <source>The length of %1 does not change:</source>
        <translation>%1 的长度不变，有</translation>
    </message>
    <message>
        <source>%1 stay in touch:</source>
        <translation>%1 始终接触，垂直于接触面方向有</translation>
    </message>
    <message>
        <source>For %1 in isolation:</source>
        <translation>隔离 %1，有</translation>
    </message>
    <message>
        <source>The forces on %1 as a whole balance:</source>
        <translation>对 %1 整体，由平衡条件得</translation>
    </message>
    <message>
        <source>The forces on %1 balance:</source>
        <translation>对 %1，由平衡条件得</translation>
    </message>
    <message>
        <source>Newton’s second law for %1 as a whole:</source>
        <translation>对 %1 整体，由牛顿第二定律得</translation>
    </message>
    <message>
        <source>Newton’s second law for %1:</source>
        <translation>对 %1，由牛顿第二定律得</translation>
    </message>
    <message>
        <source>The net force towards the centre is the centripetal force:</source>
        <translation>沿半径方向的合力提供向心力，由牛顿第二定律得</translation>
    </message>
    <message>
        <source>Here %1 exerts no force, and the rest is the centripetal force:</source>
        <translation>此时 %1 的弹力恰好为零，其余的力沿半径的分力提供向心力，有</translation>
    </message>
    <message>
        <source>Static friction is within its limit, so %1 does not slip on %2.</source>
        <translation>静摩擦力未超过最大静摩擦力，故 %1 相对 %2 静止。</translation>
    </message>
</context>
<context>
    <name>ForcesPage</name>
    <message>
        <source>Force analysis</source>
        <translation>受力分析</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>With angles</source>
        <translation>角度形式</translation>
    </message>
    <message>
        <source>With vectors</source>
        <translation>矢量形式</translation>
    </message>
    <message>
        <source>A clearer figure at %1 s</source>
        <translation>%1 s 时受力图更清楚</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Go on with “%1”</source>
        <translation>继续编写“%1”</translation>
    </message>
    <message>
        <source>Left unsaved</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Open my lesson…</source>
        <translation>打开我的课程…</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课程</translation>
    </message>
</context>
<context>
    <name>GalleryTile</name>
    <message>
        <source>Copy this lesson and change it</source>
        <translation>复制这个课程并修改</translation>
    </message>
</context>
<context>
    <name>GivenRow</name>
    <message>
        <source>Shown as its letter. Tap to hide it.</source>
        <translation>图上只标字母。点一下可隐藏。</translation>
    </message>
    <message>
        <source>Shown on the figure. Tap for its letter alone.</source>
        <translation>已标在图上。点一下改为只标字母。</translation>
    </message>
    <message>
        <source>Show it on the figure</source>
        <translation>标在图上</translation>
    </message>
</context>
<context>
    <name>GivenWords</name>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Initial speed</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Angle of throw</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Angle of the force</source>
        <translation>力的夹角</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>To the left end</source>
        <translation>距左端</translation>
    </message>
    <message>
        <source>To the right end</source>
        <translation>距右端</translation>
    </message>
    <message>
        <source>Angle to the vertical</source>
        <translation>与竖直方向的夹角</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>驱动力频率</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Stretched by</source>
        <translation>伸长量</translation>
    </message>
    <message>
        <source>Compressed by</source>
        <translation>压缩量</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Angle of the arc</source>
        <translation>圆心角</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>静摩擦因数</translation>
    </message>
    <message>
        <source>Belt’s speed</source>
        <translation>传送带速度</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>Stretch or compression</source>
        <translation>形变量</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>相对位移</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平射程</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>位移大小</translation>
    </message>
    <message>
        <source>Rise or fall</source>
        <translation>高度变化</translation>
    </message>
    <message>
        <source>Gap to %1</source>
        <translation>与%1的间距</translation>
    </message>
    <message>
        <source>Friction on %1</source>
        <translation>与%1间的动摩擦因数</translation>
    </message>
    <message>
        <source>Friction on top</source>
        <translation>上表面的动摩擦因数</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>Acts for (0 is always)</source>
        <translation>作用时间（0 为一直作用）</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>equilibrium</source>
        <translation>平衡位置</translation>
    </message>
    <message>
        <source>zero height, $y$ = %1 m</source>
        <translation>参考平面，$y$ = %1 m</translation>
    </message>
    <message>
        <source>a picture every %1 s</source>
        <translation>每 %1 s 曝光一次</translation>
    </message>
    <message>
        <source>one square = %1 N</source>
        <translation>每格 %1 N</translation>
    </message>
    <message>
        <source>%1’s equilibrium</source>
        <translation>%1 的平衡位置</translation>
    </message>
</context>
<context>
    <name>HaltMessages</name>
    <message>
        <source>the rod</source>
        <translation>轻杆</translation>
    </message>
    <message>
        <source>the string</source>
        <translation>轻绳</translation>
    </message>
    <message>
        <source>the cord</source>
        <translation>弹性绳</translation>
    </message>
    <message>
        <source>the spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>the rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>the thread</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>its forces</source>
        <translation>所受各力</translation>
    </message>
    <message>
        <source>The anchor is driven further than %1 allow. Move it less, or take one of them away.</source>
        <translation>悬点的运动超出了%1允许的范围。请减小悬点的位移，或去掉其中一个部件。</translation>
    </message>
    <message>
        <source>The ball is wedged by %1, and the laws give no answer. Tilt one, or take one away.</source>
        <translation>小球被%1卡住，受力无法确定。请改变其中一个的方向，或去掉一个。</translation>
    </message>
    <message>
        <source>The motion under %1 is too quick to follow accurately. Use a softer spring or a slower ball.</source>
        <translation>小球在%1作用下运动变化太快，无法精确求解。请换用较软的弹簧或较小的速度。</translation>
    </message>
    <message>
        <source>The motion under %1 is too quick to follow accurately. Use a slower ball.</source>
        <translation>小球在%1作用下运动变化太快，无法精确求解。请换用较小的速度。</translation>
    </message>
    <message>
        <source>The ball has gone a million kilometres, which is as far as it is followed.</source>
        <translation>小球已运动到一百万千米之外，不再继续计算。</translation>
    </message>
    <message>
        <source>The energies no longer add up under %1, so what follows would be false.</source>
        <translation>在%1作用下，算出的能量不再守恒，之后的结果不可信。</translation>
    </message>
    <message>
        <source>The solver blows up. Choose a shorter step or the accurate solver.</source>
        <translation>算法发散。请减小步长或改用精确算法。</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Help and keys</source>
        <translation>帮助与快捷键</translation>
    </message>
    <message>
        <source>Drag the ball to place it, the ring on its velocity arrow to launch it, and the background to pan. Tap a chart to go to that moment, and a legend to hide a curve. An eye covers arrows, values or curves while the class predicts.</source>
        <translation>拖动小球可改变位置，拖动速度箭头上的圆环可设定初速度，拖动背景可平移。点图像可跳到该时刻，点图例可隐藏曲线。点眼睛图标可遮住箭头、数值或曲线，让学生先预测。</translation>
    </message>
</context>
<context>
    <name>ImpactLaws</name>
    <message>
        <source>The jerk</source>
        <translation>绷紧瞬间</translation>
    </message>
    <message>
        <source>The impact</source>
        <translation>碰撞过程</translation>
    </message>
    <message>
        <source>the line of centres</source>
        <translation>球心连线</translation>
    </message>
    <message>
        <source>the surface</source>
        <translation>接触面</translation>
    </message>
    <message>
        <source>speed of %1 just afterwards</source>
        <translation>%1 碰后的速度大小</translation>
    </message>
    <message>
        <source>speed of %1 along the blow, just afterwards</source>
        <translation>%1 碰后沿碰撞方向的分速度</translation>
    </message>
    <message>
        <source>%1 does not rebound</source>
        <translation>%1 撞到接触面后不反弹</translation>
    </message>
    <message>
        <source>%1 is stopped dead.</source>
        <translation>%1 的速度立即减为零。</translation>
    </message>
    <message>
        <source>%1 loses its velocity along the blow, and keeps the rest.</source>
        <translation>%1 沿冲力方向的分速度减为零，另一分速度不变。</translation>
    </message>
    <message>
        <source>The impact is elastic, so %1 rebounds with the same speed.</source>
        <translation>碰撞无机械能损失，%1 以原速率反弹。</translation>
    </message>
    <message>
        <source>%1 rebounds elastically</source>
        <translation>%1 反弹时无机械能损失</translation>
    </message>
    <message>
        <source>The speed along the blow is reversed, and $e$ times as great:</source>
        <translation>垂直于接触面的分速度反向，大小变为原来的 $e$ 倍。</translation>
    </message>
    <message>
        <source>coefficient of restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>The impact is elastic, so the kinetic energy is conserved:</source>
        <translation>碰撞为弹性碰撞，由机械能守恒定律得</translation>
    </message>
    <message>
        <source>%1 collide elastically</source>
        <translation>%1 间的碰撞为弹性碰撞</translation>
    </message>
    <message>
        <source>They part $e$ times as fast as they met:</source>
        <translation>分离速度是接近速度的 $e$ 倍，有</translation>
    </message>
    <message>
        <source>The jerk gives each the same impulse along %1, and leaves them with one speed:</source>
        <translation>%1 对两端的冲量大小相等，绷紧后两端速率相同，由动量定理得</translation>
    </message>
    <message>
        <source>Momentum along %1 is conserved:</source>
        <translation>沿 %1 方向，由动量守恒定律得</translation>
    </message>
    <message>
        <source>The inner forces far exceed the outer, so momentum is conserved. Positive is %1:</source>
        <translation>内力远大于外力。取 %1 为正方向，由动量守恒定律得</translation>
    </message>
    <message>
        <source>%1 move on together after the impact</source>
        <translation>%1 碰后一起运动</translation>
    </message>
    <message>
        <source>Other parts take a share of the blow, so no school formula gives what follows.</source>
        <translation>碰撞中还有其他物体提供冲量，碰后速度不能用中学公式求解。</translation>
    </message>
    <message>
        <source>mechanical energy that is lost</source>
        <translation>损失的机械能</translation>
    </message>
    <message>
        <source>Each flight lasts $e$ times as long as the last, and the series has a sum:</source>
        <translation>每次在空中的时间是前一次的 $e$ 倍，用等比数列求和。</translation>
    </message>
    <message>
        <source>time until the bouncing ends</source>
        <translation>此后弹跳的总时间</translation>
    </message>
    <message>
        <source>speed of %1 just after the jerk</source>
        <translation>绷紧后 %1 的速度大小</translation>
    </message>
</context>
<context>
    <name>InstrumentBench</name>
    <message>
        <source>Tap to stop</source>
        <translation>点按停止</translation>
    </message>
    <message>
        <source>Tap to clear</source>
        <translation>点按清零</translation>
    </message>
    <message>
        <source>%1 of %2 cycles</source>
        <translation>全振动 %1 / %2 次</translation>
    </message>
    <message>
        <source>Tap to start</source>
        <translation>点按计时</translation>
    </message>
</context>
<context>
    <name>InstrumentsButton</name>
    <message>
        <source>Instruments</source>
        <translation>测量仪器</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>刻度尺</translation>
    </message>
    <message>
        <source>Hanging weights</source>
        <translation>钩码</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>停表</translation>
    </message>
    <message>
        <source>Light gates</source>
        <translation>光电门</translation>
    </message>
    <message>
        <source>Readings with scatter</source>
        <translation>读数带偶然误差</translation>
    </message>
    <message>
        <source>One more light gate</source>
        <translation>再加一个光电门</translation>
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
    <message>
        <source>%1, line %2: this is not valid JSON for SpringLab, because its brackets are nested more than %3 deep.</source>
        <translation>%1，第 %2 行：括号嵌套超过 %3 层，不是本程序能读取的 JSON。</translation>
    </message>
</context>
<context>
    <name>JumpPad</name>
    <message>
        <source>Lowest point</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Greatest speed</source>
        <translation>速度最大处</translation>
    </message>
    <message>
        <source>Natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Previous: %1</source>
        <translation>上一个：%1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个：%1</translation>
    </message>
    <message>
        <source>Same velocity</source>
        <translation>速度相同</translation>
    </message>
    <message>
        <source>Leaves contact</source>
        <translation>脱离接触</translation>
    </message>
    <message>
        <source>Goes slack</source>
        <translation>开始松弛</translation>
    </message>
    <message>
        <source>Comes to rest</source>
        <translation>速度减为零</translation>
    </message>
    <message>
        <source>Mark this instant</source>
        <translation>标记此刻</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Reaches %1</source>
        <translation>到达 %1 点</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Less</source>
        <translation>减小</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增大</translation>
    </message>
    <message>
        <source>Delete a digit</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Just enough for…</source>
        <translation>求临界值（恰好…）</translation>
    </message>
</context>
<context>
    <name>LabEntry</name>
    <message>
        <source>Take a weight off</source>
        <translation>取下一个钩码</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>减小</translation>
    </message>
    <message>
        <source>Hook a weight on</source>
        <translation>挂上一个钩码</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增大</translation>
    </message>
    <message>
        <source>The class reads %1</source>
        <translation>学生读数 %1</translation>
    </message>
</context>
<context>
    <name>LabMessages</name>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>an object whose “from” and “to” are at least 1 mm apart</source>
        <translation>“from”与“to”至少相距 1 mm 的对象</translation>
    </message>
    <message>
        <source>a lower left and an upper right corner</source>
        <translation>左下角和右上角两个点</translation>
    </message>
    <message>
        <source>an object with a “name” of its own, in letters and digits</source>
        <translation>含有“name”的对象，该名称由字母和数字组成且不重复</translation>
    </message>
    <message>
        <source>an object that has a “formula”, or else “reads” ruler, stopwatch or gate.1 to gate.3</source>
        <translation>含有“formula”的对象，或“reads”为 ruler、stopwatch、gate.1 至 gate.3 之一的对象</translation>
    </message>
</context>
<context>
    <name>LabWindow</name>
    <message>
        <source>The window could not be opened. The lines above name the part of Qt that is missing.</source>
        <translation>无法打开窗口。上面几行指出了缺少的 Qt 组件。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>There is no display to open the window on. Run it from a desktop, or use --screenshot or springlab-cli.</source>
        <translation>没有可用的显示器，无法打开窗口。请在桌面环境中运行，或改用 --screenshot 或 springlab-cli。</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>An elastic pendulum for the classroom.</source>
        <translation>为课堂设计的弹簧摆。</translation>
    </message>
    <message>
        <source>Open a built-in experiment.</source>
        <translation>打开内置实验。</translation>
    </message>
    <message>
        <source>Open a lesson.</source>
        <translation>打开课程。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light（浅色）或 dark（深色）。</translation>
    </message>
    <message>
        <source>Present in full screen.</source>
        <translation>全屏演示。</translation>
    </message>
    <message>
        <source>The window’s size, such as 1280x720.</source>
        <translation>窗口大小，例如 1280x720。</translation>
    </message>
    <message>
        <source>Start at once.</source>
        <translation>立即开始。</translation>
    </message>
    <message>
        <source>Run to this time and pause.</source>
        <translation>运行到此时刻并暂停。</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit. Needs no display.</source>
        <translation>保存窗口截图后退出，无需显示器。</translation>
    </message>
    <message>
        <source>Give only one scenario file, --preset or --lesson. Put a name with spaces in quotes.</source>
        <translation>场景文件、--preset 和 --lesson 只能给出一个。含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>--theme must be light or dark, not “%1”.</source>
        <translation>--theme 必须是 light 或 dark，不能是“%1”。</translation>
    </message>
    <message>
        <source>--screenshot needs a file name that ends in .png.</source>
        <translation>--screenshot 需要以 .png 结尾的文件名。</translation>
    </message>
    <message>
        <source>--size must be from 800x400 to 7680x4320, not “%1”.</source>
        <translation>--size 必须介于 800x400 和 7680x4320 之间，而不是“%1”。</translation>
    </message>
    <message>
        <source>If the file cannot be opened, say so in the window instead of exiting.</source>
        <translation>文件无法打开时，在窗口中说明原因，而不是退出。</translation>
    </message>
    <message>
        <source>A scenario or lesson file to open.</source>
        <translation>要打开的场景或课程文件。</translation>
    </message>
</context>
<context>
    <name>LessonChecks</name>
    <message>
        <source>It runs from %1 s to %2 s, but a step must lie between 0 and %3 s.</source>
        <translation>运行时间为 %1 s 到 %2 s，但必须在 0 到 %3 s 之间。</translation>
    </message>
    <message>
        <source>It would start at %1 s and stop at %2 s. The stop must come after the start.</source>
        <translation>开始时刻为 %1 s，停止时刻为 %2 s。停止时刻必须晚于开始时刻。</translation>
    </message>
    <message>
        <source>“back” is %1 s, but must lie between 0 and the stop at %2 s.</source>
        <translation>“back”为 %1 s，但必须在 0 到停止时刻 %2 s 之间。</translation>
    </message>
    <message>
        <source>Choice %1 is marked correct, but its claim “%2” does not hold in the simulation.</source>
        <translation>选项 %1 标为正确，但它的判据“%2”在模拟中不成立。</translation>
    </message>
    <message>
        <source>Choice %1 is marked wrong, but its claim “%2” is not false in the simulation.</source>
        <translation>选项 %1 标为错误，但它的判据“%2”在模拟中不为假。</translation>
    </message>
    <message>
        <source>The check “%1” does not hold in the simulation.</source>
        <translation>检验条件“%1”在模拟中不成立。</translation>
    </message>
    <message>
        <source>Choice %1 is empty. Write it, or remove it.</source>
        <translation>选项 %1 是空的，请填写或删除。</translation>
    </message>
    <message>
        <source>There is only one choice. Add another, or remove it.</source>
        <translation>只有一个选项，请再添加一个，或将它删除。</translation>
    </message>
    <message>
        <source>No choice is marked correct.</source>
        <translation>还没有标出正确选项。</translation>
    </message>
    <message>
        <source>More than one choice is marked correct.</source>
        <translation>标为正确的选项不止一个。</translation>
    </message>
    <message>
        <source>The lesson has no steps yet. Add the present scene as its first.</source>
        <translation>课程中还没有环节，请先添加当前场景。</translation>
    </message>
    <message>
        <source>%1: “steps” is empty. A lesson needs at least one.</source>
        <translation>%1：“steps”是空的，课程至少要有一个环节。</translation>
    </message>
    <message>
        <source>The run ends at %1 s, before its stop at %2 s. %3</source>
        <translation>运动在 %1 s 时中止，到不了 %2 s 的停止时刻。%3</translation>
    </message>
    <message>
        <source>The lesson’s formulas search the motion %1 times, for an extreme, an event or a period. The limit is %2.</source>
        <translation>课程中的公式共有 %1 处要查找最值、事件或周期，上限是 %2 处。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>LessonEditorPanel</name>
    <message>
        <source>All the steps</source>
        <translation>全部环节</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>环节 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>删除本环节</translation>
    </message>
    <message>
        <source>A worksheet with answers, to print</source>
        <translation>导出学案（附答案）</translation>
    </message>
    <message>
        <source>Close. The lesson stays under Lessons.</source>
        <translation>关闭，之后可在“课程”中继续编写</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation>把当前场景添加为环节</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试讲</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LessonFileMessages</name>
    <message>
        <source>%1: “%2” is missing.</source>
        <translation>%1：缺少“%2”。</translation>
    </message>
    <message>
        <source>a text with the same {{figures}} as “%1”</source>
        <translation>与“%1”引用相同 {{数值}} 的文字</translation>
    </message>
    <message>
        <source>%1: “version” is %2, so the lesson comes from a newer SpringLab. This one reads up to version %3.</source>
        <translation>%1：“version”为 %2，该课程来自更新版本的程序。本程序最高支持版本 %3。</translation>
    </message>
    <message>
        <source>an object that has “end”, the time at which the run stops</source>
        <translation>含有“end”（停止时刻）的对象</translation>
    </message>
    <message>
        <source>an object of at most %1 values</source>
        <translation>不超过 %1 个值的对象</translation>
    </message>
    <message>
        <source>a number, or a formula in quotes</source>
        <translation>数字或带引号的公式</translation>
    </message>
    <message>
        <source>a list of steps, each between { and }</source>
        <translation>环节的列表，每个环节写在 { 和 } 之间</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>环节 %1</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，环节 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>1, 2 or 3</source>
        <translation>1、2 或 3</translation>
    </message>
    <message>
        <source>a PNG picture in Base64, of at most %1 kB and %2 pixels a side</source>
        <translation>Base64 编码的 PNG 图片，不超过 %1 kB，边长不超过 %2 像素</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看结果</translation>
    </message>
    <message>
        <source>Run and see</source>
        <translation>运行验证</translation>
    </message>
    <message>
        <source>The run was changed, so its numbers are no longer the lesson’s. Reset puts it back.</source>
        <translation>运动已被改动，数值与课程不再一致。点“全部重置”可恢复。</translation>
    </message>
    <message>
        <source>Tap any answer to see why it is right or wrong.</source>
        <translation>点任一选项，看看它对在哪里或错在哪里。</translation>
    </message>
    <message>
        <source>Ask the class, and tap their answer.</source>
        <translation>请学生预测，并点选他们的答案。</translation>
    </message>
    <message>
        <source>Change this lesson</source>
        <translation>修改这个课程</translation>
    </message>
    <message>
        <source>What happened, and why?</source>
        <translation>发生了什么？为什么？</translation>
    </message>
    <message>
        <source>What will happen? Predict, then run.</source>
        <translation>会发生什么？先预测，再运行。</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>如果换个条件…</translation>
    </message>
    <message>
        <source>Change the set-up or what is shown, and come back</source>
        <translation>修改设置或显示内容，之后可以返回</translation>
    </message>
</context>
<context>
    <name>LessonSheet</name>
    <message>
        <source>Answers: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>What do you expect to happen?</source>
        <translation>你认为会发生什么现象？</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>The figure shows where the run stops.</source>
        <translation>右图为运行停止时的情形。</translation>
    </message>
    <message>
        <source>Run %1: %2
The runs compared are %3</source>
        <translation>%1 的参数：%2
参与对比的是 %3</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The formula “%1” cannot be worked out at “%2”.</source>
        <translation>公式“%1”在“%2”处无法计算。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>没有名为“%1”的课程。可选的课程有：%2。</translation>
    </message>
    <message>
        <source>The formula “%1” is nested more than %2 deep.</source>
        <translation>公式“%1”嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>“%1” is reached through more than %2 other values.</source>
        <translation>引用“%1”时经过的其他值超过 %2 个。</translation>
    </message>
</context>
<context>
    <name>MarkButton</name>
    <message>
        <source>Start the interval at this instant</source>
        <translation>以此刻为过程的起点</translation>
    </message>
    <message>
        <source>End the interval at this instant</source>
        <translation>以此刻为过程的终点</translation>
    </message>
</context>
<context>
    <name>MeasurementPanel</name>
    <message>
        <source>Use as the experiment</source>
        <translation>用作当前实验</translation>
    </message>
    <message>
        <source>Fit the model</source>
        <translation>开始拟合</translation>
    </message>
    <message>
        <source>To get $g$, type the string’s length $L$</source>
        <translation>输入摆长 $L$，求 $g$</translation>
    </message>
    <message>
        <source>The string’s length $L$</source>
        <translation>摆长 $L$</translation>
    </message>
</context>
<context>
    <name>MeasurementView</name>
    <message>
        <source>The points appear here once the columns are chosen.</source>
        <translation>选好各列后，数据点将显示在这里。</translation>
    </message>
</context>
<context>
    <name>MeasurementWords</name>
    <message>
        <source>Choose different columns for the time and for x and y, or for the time and one signal.</source>
        <translation>请为时间和 x、y（或时间和一个信号）各选一个不同的列。</translation>
    </message>
    <message>
        <source>Column “%1” is in “%2”, but a time must be in one of: %3.</source>
        <translation>“%1”列的单位是“%2”，但时间的单位必须是以下之一：%3。</translation>
    </message>
    <message>
        <source>Column “%1” is in “%2”, but a position must be in one of: %3. In Tracker, add a calibration stick and export again.</source>
        <translation>“%1”列的单位是“%2”，但位置的单位必须是以下之一：%3。请在 Tracker 中添加定标杆后重新导出。</translation>
    </message>
    <message>
        <source>Units assumed where the file gives none: %1.</source>
        <translation>文件未注明单位，按以下单位处理：%1。</translation>
    </message>
    <message>
        <source>The time goes back at line %1, so the rows were sorted. Check that the file holds only one recording.</source>
        <translation>时间在第 %1 行出现倒退，已按时间重新排序。请确认文件中只有一次记录。</translation>
    </message>
    <message>
        <source>Rows left out for an empty cell or as repeats: %1.</source>
        <translation>因有空单元格或重复而略去的行数：%1。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have the same time, and so do others. Export one recording, with enough decimals in the time.</source>
        <translation>第 %1 行和第 %2 行的时间相同，其他行也有这种情况。请只导出一次记录，并为时间保留足够的小数位。</translation>
    </message>
    <message>
        <source>The times are too uneven to fit; the largest jump is between lines %1 and %2. Correct them, or export one unbroken recording.</source>
        <translation>时间间隔太不均匀，无法拟合；最大的跳变在第 %1 行和第 %2 行之间。请改正，或导出一段连续的记录。</translation>
    </message>
    <message>
        <source>Too few complete rows: %1, and a fit needs %2. Export a recording of several oscillations.</source>
        <translation>完整的数据只有 %1 行，而拟合至少需要 %2 行。请导出包含多次振动的记录。</translation>
    </message>
    <message>
        <source>Nothing moves in “%1”. Choose another column, or check that the ball was tracked.</source>
        <translation>“%1”中的数值没有变化。请另选一列，或检查是否跟踪到了小球。</translation>
    </message>
    <message>
        <source>It is not clear which column is the time. Choose it, or export one column named t, in seconds. The columns are %1.</source>
        <translation>无法确定哪一列是时间。请选择该列，或导出一个名为 t、以秒为单位的列。现有的列：%1。</translation>
    </message>
    <message>
        <source>Column “%1” changes steadily, so it is taken as the time.</source>
        <translation>“%1”列单调变化，因此把它当作时间。</translation>
    </message>
    <message>
        <source>The columns have no names, so column %1 is taken as x and column %2 as y.</source>
        <translation>各列没有名称，因此把第 %1 列当作 x，第 %2 列当作 y。</translation>
    </message>
    <message>
        <source>Column “%1” moves most, so it is the one fitted.</source>
        <translation>“%1”列变化最大，因此拟合这一列。</translation>
    </message>
    <message>
        <source>There is no pair of x and y with numbers, so column “%1” is fitted alone.</source>
        <translation>没有成对的 x、y 数据，因此只拟合“%1”列。</translation>
    </message>
    <message>
        <source>It is not clear which columns to fit. Choose x and y or one signal, or export one track as t, x and y. The columns are %1.</source>
        <translation>无法确定要拟合哪些列。请选择 x 和 y 或一个信号，或者只导出一条轨迹的 t、x、y。现有的列：%1。</translation>
    </message>
    <message>
        <source>No single column is named “%1”. Give a name or a number from: %2.</source>
        <translation>名为“%1”的列不存在或不止一个。请给出以下名称或序号之一：%2。</translation>
    </message>
    <message>
        <source>The fit is poor: the residuals are %1% of the motion. Check the units and the calibration, and cut off any part where the ball was disturbed.</source>
        <translation>拟合较差：残差为运动幅度的 %1%。请检查单位和定标，并删去小球受到干扰的部分。</translation>
    </message>
    <message>
        <source>The residuals, %1% of the motion, show a pattern that the model lacks. The uncertainties allow for it only roughly.</source>
        <translation>残差（为运动幅度的 %1%）呈现出模型之外的规律，不确定度只粗略地计入了这一点。</translation>
    </message>
    <message>
        <source>Points left out for leaping far from their neighbours: %1, the first at line %2. Check the tracking there.</source>
        <translation>有 %1 个点远离相邻的点，已略去；第一个在第 %2 行。请检查该处的跟踪结果。</translation>
    </message>
    <message>
        <source>No stretching shows, as with a string, so the stiffness is undetermined. To measure a spring, let it bounce too.</source>
        <translation>看不出伸缩（如同细绳），因此劲度系数无法确定。要测量弹簧，请让小球同时上下振动。</translation>
    </message>
    <message>
        <source>No swing shows, so the natural length and the anchor are undetermined. To measure them, let the ball swing too.</source>
        <translation>看不出摆动，因此原长和悬点无法确定。要测量它们，请让小球同时摆动。</translation>
    </message>
    <message>
        <source>Column “%1” is taken as a bounce on a spring; k and c hold only if it is one.</source>
        <translation>“%1”列按弹簧的上下振动处理；只有确实如此，k 和 c 才成立。</translation>
    </message>
    <message>
        <source>Column “%1” is not taken as a bounce on a spring, so it gives no k or c.</source>
        <translation>“%1”列未按弹簧的上下振动处理，因此不给出 k 和 c。</translation>
    </message>
    <message>
        <source>The motion is too small or too short to determine everything. Record a larger swing and bounce.</source>
        <translation>运动幅度太小或时间太短，部分量无法确定。请记录幅度更大的摆动和上下振动。</translation>
    </message>
    <message>
        <source>The path does not show whether y points up; it is taken to.</source>
        <translation>从轨迹看不出 y 轴是否向上，按向上处理。</translation>
    </message>
    <message>
        <source>In the file y points down; it has been turned over.</source>
        <translation>文件中的 y 轴向下，已将其翻转。</translation>
    </message>
    <message>
        <source>The record is too short or too noisy to determine both the period and the decay.</source>
        <translation>记录太短或噪声太大，无法同时确定周期和衰减系数。</translation>
    </message>
    <message>
        <source>The period is very long. Check the unit of the time: it may be milliseconds or frames.</source>
        <translation>周期非常长。请检查时间的单位：它可能是毫秒或帧。</translation>
    </message>
    <message>
        <source>The experiment is a simple pendulum with the measured period and decay.</source>
        <translation>该实验是一个单摆，其周期和衰减系数取自测量结果。</translation>
    </message>
    <message>
        <source>The signal does not give the size of the motion, so the experiment assumes one.</source>
        <translation>该信号不能给出运动的幅度，因此实验中的幅度是假定的。</translation>
    </message>
    <message>
        <source>The fitted %1, %2, is outside the range of an experiment, which uses %3.</source>
        <translation>拟合得到的 %1 为 %2，超出了实验允许的范围，实验中改用 %3。</translation>
    </message>
    <message>
        <source>The fit is too poor to make an experiment from.</source>
        <translation>拟合太差，无法据此生成实验。</translation>
    </message>
    <message>
        <source>A pendulum cannot swing without gravity.</source>
        <translation>没有重力，单摆无法摆动。</translation>
    </message>
    <message>
        <source>A bounce does not give the natural length, so the experiment assumes one.</source>
        <translation>上下振动不能给出原长，因此实验中的原长是假定的。</translation>
    </message>
    <message>
        <source>There are over a million rows. Export a shorter part of the recording.</source>
        <translation>数据超过一百万行。请只导出记录中较短的一段。</translation>
    </message>
    <message>
        <source>There are too many columns. Export only the time and the positions, with a row for each moment.</source>
        <translation>列数太多。请只导出时间和位置，每个时刻占一行。</translation>
    </message>
    <message>
        <source>Lines of text passed over: %1, the first at line %2.</source>
        <translation>跳过了 %1 行文字，最早的是第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 has more numbers than the table has columns. If commas mark both decimals and columns, export with tabs or semicolons.</source>
        <translation>第 %1 行的数值个数多于表格的列数。如果逗号既作小数点又作分隔符，请改用制表符或分号导出。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” in column “%3”, where a number belongs. Correct it or delete the line.</source>
        <translation>第 %1 行的“%3”列应为数值，却是“%2”。请改正或删去该行。</translation>
    </message>
    <message>
        <source>In “%2” on line %1, the mark could stand for decimals or for thousands. Export with a decimal point and no thousands separators.</source>
        <translation>第 %1 行“%2”中的符号既可能是小数点，也可能是千位分隔符。请以圆点作小数点、不带千位分隔符重新导出。</translation>
    </message>
    <message>
        <source>There is no table of numbers. Export a CSV file with a column of times and a column for each thing measured.</source>
        <translation>没有找到数值表格。请导出 CSV 文件，时间占一列，每个测量量各占一列。</translation>
    </message>
    <message>
        <source>The text above line %1 does not match the columns, so no names or units were taken from it.</source>
        <translation>第 %1 行以上的文字与各列不对应，因此没有从中读取名称或单位。</translation>
    </message>
    <message>
        <source>This is a Tracker project, not its data. In Tracker, choose File &gt; Export &gt; Data File, with the columns t, x and y.</source>
        <translation>这是 Tracker 的项目文件，不是数据。请在 Tracker 中选择“文件 &gt; 导出 &gt; 数据文件”，导出 t、x、y 三列。</translation>
    </message>
    <message>
        <source>This is a ZIP or another archive. Unpack it and open the CSV file inside; phyphox calls it “Raw Data.csv”.</source>
        <translation>这是 ZIP 或其他压缩包。请解压后打开其中的 CSV 文件；phyphox 把它命名为“Raw Data.csv”。</translation>
    </message>
    <message>
        <source>This is a video, a picture or a PDF, not a table. Track the ball in Tracker and export t, x and y as a data file.</source>
        <translation>这是视频、图片或 PDF，不是表格。请在 Tracker 中跟踪小球，再把 t、x、y 导出为数据文件。</translation>
    </message>
    <message>
        <source>This is XML, HTML or JSON, not a table. Export the measurements as CSV.</source>
        <translation>这是 XML、HTML 或 JSON，不是表格。请把测量数据导出为 CSV。</translation>
    </message>
    <message>
        <source>This is a scenario, not measurements. Open it as a scenario, or choose a CSV file of times and positions.</source>
        <translation>这是实验文件，不是测量数据。请把它作为实验打开，或另选一个含时间和位置的 CSV 文件。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The record is too short or too noisy to determine the decay.</source>
        <translation>记录太短或噪声太大，无法确定衰减系数。</translation>
    </message>
    <message>
        <source>These columns are from different runs. Choose one run: %1.</source>
        <translation>这些列来自不同组的数据。请选择其中一组：%1。</translation>
    </message>
    <message>
        <source>Points in the span: %1, and a fit needs %2. The record runs from %3 s to %4 s.</source>
        <translation>所选时段内有 %1 个数据点，拟合至少需要 %2 个。记录从 %3 s 到 %4 s。</translation>
    </message>
    <message>
        <source>The clock stops at %1 s (line %2), so the rows that it did not time are left out.</source>
        <translation>计时在 %1 s（第 %2 行）处停住，没有正确计时的各行已略去。</translation>
    </message>
    <message>
        <source>“%1” is worked out from a motion, and is not the motion itself. Open the sheet of raw data; phyphox calls it “Raw Data.csv”.</source>
        <translation>“%1”是由运动数据算出的结果，不是运动本身。请打开原始数据表，在 phyphox 中名为“Raw Data.csv”。</translation>
    </message>
    <message>
        <source>There are several runs. Choose one: %1.</source>
        <translation>文件中有多组数据。请选择一组：%1。</translation>
    </message>
    <message>
        <source>There is only one run, so there is no run “%1”.</source>
        <translation>文件中只有一组数据，没有“%1”这一组。</translation>
    </message>
    <message>
        <source>No run is named “%1”. Give a name or a number from: %2.</source>
        <translation>没有名为“%1”的一组数据。请给出下列名称或序号之一：%2。</translation>
    </message>
    <message>
        <source>The fit is too poor to use: the model finds no free oscillation in these data. Check the columns, their units and the span.</source>
        <translation>拟合太差，无法使用：这些数据中找不到自由振动。请检查所选的列、单位和时段。</translation>
    </message>
    <message>
        <source>The signal repeats twice in each swing. The period and the decay given are those of the swing.</source>
        <translation>每摆动一个周期，信号重复两次。这里给出的是摆动的周期和衰减系数。</translation>
    </message>
    <message>
        <source>The swing starts at %1° and quickens as it dies away. The period given is that of a small swing.</source>
        <translation>初始摆角为 %1°，周期随振幅减小而变短。这里给出的是小角度摆动的周期。</translation>
    </message>
    <message>
        <source>This is no swing on a string, so the length gives no g.</source>
        <translation>这不是单摆的摆动，不能由摆长求 g。</translation>
    </message>
    <message>
        <source>g = 4π²L/T² allows for the width of the swing, but not for an error in the length.</source>
        <translation>g = 4π²L/T² 已按摆角修正，但未计入摆长的误差。</translation>
    </message>
    <message>
        <source>g = 4π²L/T² takes the swing to be small, and does not allow for an error in the length.</source>
        <translation>g = 4π²L/T² 按小角度摆动计算，且未计入摆长的误差。</translation>
    </message>
    <message>
        <source>g is far from the value expected. Check that the length is in metres, from the anchor to the ball’s centre, and that the period is a whole swing.</source>
        <translation>g 与预期值相差很大。请检查摆长是否以米为单位、从悬点量到球心，以及周期是否对应一次全振动。</translation>
    </message>
    <message>
        <source>The ball does not move freely before %1 s, so the fit starts there.</source>
        <translation>%1 s 之前小球不是在自由振动，因此从这一时刻开始拟合。</translation>
    </message>
    <message>
        <source>The fit is poor beyond %1 s, so it stops there. The ball was disturbed, or its motion is chaotic.</source>
        <translation>%1 s 之后拟合较差，因此只拟合到这一时刻。小球可能受到了扰动，或运动是混沌的。</translation>
    </message>
    <message>
        <source>Take “%1” in %2</source>
        <translation>“%1”以 %2 为单位</translation>
    </message>
    <message>
        <source>Columns %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>The heading of column %1 is in another encoding, so the column goes by its number.</source>
        <translation>第 %1 列的表头使用了其他编码，因此以序号称呼该列。</translation>
    </message>
    <message>
        <source>The two columns keep step with each other, so they show one oscillation, and not the x and y of a ball on a spring.</source>
        <translation>这两列同步变化，反映的是同一个振动，不是弹簧摆的 x 和 y。</translation>
    </message>
    <message>
        <source>The ball keeps to one curve, so nothing shows a spring. The camera may be tilted, or the scale wrong.</source>
        <translation>小球始终沿同一条曲线运动，看不出有弹簧。可能是相机倾斜，或标尺有误。</translation>
    </message>
    <message>
        <source>The two columns have no names, and do not move as the x and y of one ball.</source>
        <translation>这两列没有名称，其变化也不像同一个小球的 x 和 y。</translation>
    </message>
    <message>
        <source>The natural length would be negative, so this is no fit. Check that x is level and y upright, the units, and the value of g.</source>
        <translation>算出的原长为负，拟合不成立。请检查 x 是否水平、y 是否竖直，以及单位和 g 的取值。</translation>
    </message>
    <message>
        <source>As x and y, the two columns fit poorly. Check that x is level and y upright, and the units.</source>
        <translation>把这两列作为 x 和 y 时拟合较差。请检查 x 是否水平、y 是否竖直，以及单位。</translation>
    </message>
    <message>
        <source>The numbers look like pixels, not metres. In Tracker, add a calibration stick and export again, or give their unit.</source>
        <translation>这些数值像是像素，而不是米。请在 Tracker 中添加定标杆后重新导出，或指定单位。</translation>
    </message>
    <message>
        <source>The file gives no units. Its numbers do not fit as metres, but they do as %1. If the video was never calibrated, they are pixels.</source>
        <translation>文件没有给出单位。以米为单位无法拟合，以 %1 为单位则可以。如果视频没有定标，这些数值就是像素。</translation>
    </message>
    <message>
        <source>Take x and y in %1</source>
        <translation>x 和 y 以 %1 为单位</translation>
    </message>
    <message>
        <source>The numbers are too large for metres, and may be centimetres or pixels. The period and the decay do not depend on that.</source>
        <translation>数值太大，单位不像是米，可能是厘米或像素。周期和衰减系数与此无关。</translation>
    </message>
    <message>
        <source>%1 Column “%2” is fitted alone, and gives no k or natural length.</source>
        <translation>%1现只拟合“%2”列，得不出 k 和原长。</translation>
    </message>
    <message>
        <source>Take it as a bounce on a spring</source>
        <translation>按弹簧振子拟合</translation>
    </message>
    <message>
        <source>Take it as a swing on a string</source>
        <translation>确认是单摆</translation>
    </message>
    <message>
        <source>By its shape, the signal may come from a swing on a string, and show twice its frequency. It is fitted as one, so there is no k.</source>
        <translation>从波形看，信号可能来自单摆，其频率是摆动频率的两倍。现按单摆拟合，因此没有 k。</translation>
    </message>
    <message>
        <source>If the sensor swung on a string, there is no k: along the string, it shows twice the swing’s frequency.</source>
        <translation>如果传感器是挂在细线上摆动的，就没有 k：沿细线方向的读数，其频率是摆动频率的两倍。</translation>
    </message>
    <message>
        <source>This column is worked out from a motion, so its decay is not the motion’s.</source>
        <translation>这一列是由运动数据算出的结果，它的衰减不是运动本身的衰减。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” in column “%3”, whose other cells are in another unit or form. Write them all alike.</source>
        <translation>第 %1 行“%3”列的内容是“%2”，与该列其他单元格的单位或格式不同。请统一写法。</translation>
    </message>
    <message>
        <source>The times in column “%1” may be minutes and seconds, or hours and minutes. Choose s or min as their unit, or show them as h:mm:ss.000.</source>
        <translation>“%1”列的时间可能是“分:秒”，也可能是“时:分”。请选择 s 或 min 作为单位，或将格式设为 h:mm:ss.000。</translation>
    </message>
    <message>
        <source>The times in column “%1” seem to end in a count of frames. Export them in seconds.</source>
        <translation>“%1”列的时间末尾似乎是帧数。请以秒为单位导出。</translation>
    </message>
    <message>
        <source>Column “%1” is given in both “%2” and “%3”. Choose its unit.</source>
        <translation>“%1”列同时标有“%2”和“%3”两种单位。请选择它的单位。</translation>
    </message>
    <message>
        <source>The decay slackens as the motion shrinks, as with air drag proportional to v². The fit allows for that. The decay and c given are averages over the span.</source>
        <translation>振幅越小，衰减越慢，符合空气阻力与 v² 成正比的情形。拟合已考虑这一点。给出的衰减系数和 c 是所拟合时段内的平均值。</translation>
    </message>
    <message>
        <source>The amplitude falls by nearly equal steps, as with dry friction. The fit allows for that. The decay and c given are averages over the span.</source>
        <translation>振幅每次减小的量几乎相等，符合滑动摩擦的情形。拟合已考虑这一点。给出的衰减系数和 c 是所拟合时段内的平均值。</translation>
    </message>
    <message>
        <source>The part fitted dies away so little that it may be driven too. Record for longer after the drive is switched off.</source>
        <translation>所拟合的部分衰减很少，可能仍是受迫振动。请在撤去驱动力后记录更长时间。</translation>
    </message>
    <message>
        <source>The motion grows instead of dying away, so the drag comes out negative. If it was driven, record it after the drive is switched off.</source>
        <translation>振幅不减反增，因此得到的阻力系数为负。如果是受迫振动，请在撤去驱动力后再记录。</translation>
    </message>
    <message>
        <source>The motion does not measurably die away. If it was driven, the period is the drive’s and the values are not those of a free oscillation.</source>
        <translation>测不出振幅的衰减。如果是受迫振动，所得周期是驱动力的周期，各数值不代表自由振动。</translation>
    </message>
    <message>
        <source>Before %1 s the motion does not die away, as if driven, so the fit starts there.</source>
        <translation>%1 s 之前振幅不衰减，像是受迫振动，因此从这一时刻开始拟合。</translation>
    </message>
    <message>
        <source>Before %1 s the motion differs from the model, so the fit starts there. No knock shows: its period or its damping may depend on the amplitude.</source>
        <translation>%1 s 之前的运动与模型不符，因此从这一时刻开始拟合。未发现碰撞的迹象：周期或阻尼可能随振幅变化。</translation>
    </message>
    <message>
        <source>Beyond %1 s the motion stops dying away, as if driven or pushed, so the fit stops there.</source>
        <translation>%1 s 之后振幅不再衰减，像是受到了驱动或推动，因此只拟合到这一时刻。</translation>
    </message>
    <message>
        <source>Beyond %1 s the motion drifts away from the model, so the fit stops there. No knock shows: its period or its damping may depend on the amplitude.</source>
        <translation>%1 s 之后运动逐渐偏离模型，因此只拟合到这一时刻。未发现碰撞的迹象：周期或阻尼可能随振幅变化。</translation>
    </message>
    <message>
        <source>The experiment has a linear drag in place of the dry friction.</source>
        <translation>实验中用与速度成正比的阻力代替滑动摩擦力。</translation>
    </message>
    <message>
        <source>Numbers in brackets are taken as negative.</source>
        <translation>括号中的数按负数处理。</translation>
    </message>
    <message>
        <source>This workbook is not an .xlsx file, or has a password. Save it as .xlsx with none, or as CSV.</source>
        <translation>这个工作簿不是 .xlsx 文件，或设有密码。请另存为不带密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Together, the sheets have too many columns or rows. Save the one with the measurements by itself.</source>
        <translation>各工作表合起来列数或行数过多。请把含测量数据的工作表单独保存。</translation>
    </message>
    <message>
        <source>This workbook has no sheet on show.</source>
        <translation>这个工作簿没有可见的工作表。</translation>
    </message>
    <message>
        <source>Sheets with no table to fit were passed over: %1.</source>
        <translation>已略过没有可拟合数据的工作表：%1。</translation>
    </message>
    <message>
        <source>This workbook is damaged. Open it in the spreadsheet, and save it again.</source>
        <translation>这个工作簿已损坏。请用电子表格软件打开，再重新保存。</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is over %1 MB. Save the sheet with the measurements as CSV.</source>
        <translation>这个工作簿解压后超过 %1 MB。请把含测量数据的工作表另存为 CSV。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Spring (Hooke’s law)</source>
        <translation>弹簧（胡克定律）</translation>
    </message>
    <message>
        <source>Elastic cord</source>
        <translation>弹性绳</translation>
    </message>
    <message>
        <source>Always pulls (wrong)</source>
        <translation>压缩时仍拉（错误模型）</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>高精度</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>四阶龙格－库塔法</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>韦尔莱法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隐式欧拉法</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>欧拉法</translation>
    </message>
    <message>
        <source>$F$</source>
        <comment>the net force</comment>
        <translation>$F_合$</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>Rod’s force</source>
        <translation>杆的弹力</translation>
    </message>
    <message>
        <source>String</source>
        <translation>轻绳</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>轻杆</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>Loose spring</source>
        <translation>弹簧（不拴接）</translation>
    </message>
    <message>
        <source>Pulley’s pull</source>
        <translation>滑轮的拉力</translation>
    </message>
    <message>
        <source>Driving force</source>
        <translation>驱动力</translation>
    </message>
    <message>
        <source>Contact force</source>
        <translation>接触力</translation>
    </message>
    <message>
        <source>Pressing force</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>悬点</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What went before is repeated, by the same laws.</source>
        <translation>此后重复前面的过程，所用规律相同。</translation>
    </message>
    <message>
        <source>The motion goes on as before.</source>
        <translation>各物体继续原来的运动。</translation>
    </message>
    <message>
        <source>%1 are too many to work out by hand.</source>
        <translation>%1 的运动各不相同，物体太多，不宜笔算。</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>直至 %1</translation>
    </message>
    <message>
        <source>From phase %2 until %1</source>
        <translation>从第 %2 阶段起，直至 %1</translation>
    </message>
</context>
<context>
    <name>NoteMessages</name>
    <message>
        <source>an object with “on” and “points”</source>
        <translation>含有“on”和“points”的对象</translation>
    </message>
    <message>
        <source>an x and a y for each point</source>
        <translation>成对的 x、y 坐标</translation>
    </message>
    <message>
        <source>at most %1 points in all</source>
        <translation>总共不超过 %1 个点</translation>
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
    <name>Paper</name>
    <message>
        <source>Name ______________________  Class ____________  Date ____________</source>
        <translation>姓名 ______________________  班级 ____________  日期 ____________</translation>
    </message>
</context>
<context>
    <name>ParameterRow</name>
    <message>
        <source>Less</source>
        <translation>减小</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增大</translation>
    </message>
</context>
<context>
    <name>PartMessages</name>
    <message>
        <source>an object with “to”, the point that it is tied to</source>
        <translation>含有“to”（细线的固定点）的对象</translation>
    </message>
    <message>
        <source>either free, with “mass” and perhaps “rail”, “push” or “thread”, or driven, with “amplitude”, “frequency” or “acceleration”</source>
        <translation>自由的小球（有“mass”，可带“rail”“push”“thread”）或被驱动的悬点（有“amplitude”“frequency”或“acceleration”）</translation>
    </message>
    <message>
        <source>A string, a rod or a thread must be at least 1 mm long.</source>
        <translation>轻绳、轻杆和细线的长度至少为 1 mm。</translation>
    </message>
    <message>
        <source>The ball is beyond the string’s length. Move it closer, or make the string longer.</source>
        <translation>小球到悬点的距离超过了绳长。请把小球移近，或加长轻绳。</translation>
    </message>
    <message>
        <source>The ball is not at the rod’s length from the anchor. Move it, or change the length.</source>
        <translation>小球到悬点的距离不等于杆长。请移动小球，或改变杆长。</translation>
    </message>
    <message>
        <source>A ball is beyond its thread’s length.</source>
        <translation>小球到固定点的距离超过了细线的长度。</translation>
    </message>
    <message>
        <source>A ball is under the floor. Raise the ball, or lower the floor.</source>
        <translation>小球在地面以下。请抬高小球，或降低地面。</translation>
    </message>
    <message>
        <source>A ball is behind the wall. The balls must be on its right.</source>
        <translation>小球在墙的左侧。小球必须在墙的右侧。</translation>
    </message>
    <message>
        <source>A ball is moving across its rail. Its velocity must lie along the rail.</source>
        <translation>小球的速度有垂直于轨道的分量。速度必须沿轨道方向。</translation>
    </message>
    <message>
        <source>The ball is moving along the rod, which can neither stretch nor shrink.</source>
        <translation>小球有沿杆方向的相对速度，但轻杆不能伸缩。</translation>
    </message>
    <message>
        <source>A rail, string, rod, thread, floor or wall needs the accurate solver.</source>
        <translation>有轨道、轻绳、轻杆、细线、地面或墙时，必须使用精确算法。</translation>
    </message>
    <message>
        <source>A moving string or rod at a slant to a rough rail can wedge the ball, and the laws of friction then give no answer. Make the rail smooth, line them up, or use a spring.</source>
        <translation>运动的轻绳或轻杆与粗糙轨道斜交时，小球可能被卡住，摩擦定律无解。请改用光滑轨道、使二者共线，或改用弹簧。</translation>
    </message>
    <message>
        <source>The laws leave these parts’ forces open, as with a taut string or a rod square to the rail, or in line with a thread. Tilt one, or take one away.</source>
        <translation>这些部件的力无法确定，例如绷紧的绳或杆与轨道垂直，或与细线共线。请改变其中一个的方向，或去掉一个。</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>string</source>
        <translation>轻绳</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>轻杆</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>table</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>弹性绳</translation>
    </message>
</context>
<context>
    <name>PathMessages</name>
    <message>
        <source>%1: “%2” leads nowhere, since there is no “%3”.</source>
        <translation>%1：找不到“%2”，因为没有“%3”。</translation>
    </message>
    <message>
        <source>%1: “%2” leads nowhere, since there is no “%3”. The choices are %4.</source>
        <translation>%1：找不到“%2”，因为没有“%3”。可选的有：%4。</translation>
    </message>
</context>
<context>
    <name>PenBar</name>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Wipe off all ink</source>
        <translation>擦除全部笔迹</translation>
    </message>
    <message>
        <source>Put the pen down</source>
        <translation>收起画笔</translation>
    </message>
</context>
<context>
    <name>PhaseWords</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>the rail</source>
        <translation>导轨</translation>
    </message>
    <message>
        <source>the belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>圆轨道</translation>
    </message>
    <message>
        <source>the arc</source>
        <translation>圆弧轨道</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>the slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>the rough level</source>
        <translation>粗糙水平面</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>水平面</translation>
    </message>
    <message>
        <source>%1 starts to slip on %2</source>
        <translation>%1 开始相对 %2 滑动</translation>
    </message>
    <message>
        <source>%1 starts to slide</source>
        <translation>%1 开始滑动</translation>
    </message>
    <message>
        <source>%1 reaches the belt’s speed</source>
        <translation>%1 与传送带共速</translation>
    </message>
    <message>
        <source>%1 and %2 reach a common velocity</source>
        <translation>%1 与 %2 共速</translation>
    </message>
    <message>
        <source>%1 come to rest</source>
        <translation>%1 停下</translation>
    </message>
    <message>
        <source>%1 comes to rest</source>
        <translation>%1 停下</translation>
    </message>
    <message>
        <source>%1 stops and slides back</source>
        <translation>%1 速度减为零并反向滑动</translation>
    </message>
    <message>
        <source>%1 is cut</source>
        <translation>%1 被剪断</translation>
    </message>
    <message>
        <source>%1 snaps</source>
        <translation>%1 被拉断</translation>
    </message>
    <message>
        <source>%1 jerks taut</source>
        <translation>%1 突然绷紧</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 接触 %2</translation>
    </message>
    <message>
        <source>%1 tightens</source>
        <translation>%1 拉直</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <comment>a spring</comment>
        <translation>%1 离开 %2</translation>
    </message>
    <message>
        <source>%1 goes slack</source>
        <translation>%1 松弛</translation>
    </message>
    <message>
        <source>%1 is at its longest</source>
        <translation>%1 最长</translation>
    </message>
    <message>
        <source>%1 is at its shortest</source>
        <translation>%1 最短</translation>
    </message>
    <message>
        <source>%1 bounces off %2</source>
        <translation>%1 与 %2 碰撞并反弹</translation>
    </message>
    <message>
        <source>%1 is stopped by %2</source>
        <translation>%1 被 %2 挡住</translation>
    </message>
    <message>
        <source>%1 lands on %2</source>
        <translation>%1 落到 %2 上</translation>
    </message>
    <message>
        <source>%1 runs off %2</source>
        <translation>%1 滑离 %2</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <comment>a surface</comment>
        <translation>%1 脱离 %2</translation>
    </message>
    <message>
        <source>%1 passes onto %2</source>
        <translation>%1 滑上 %2</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 进入 %2</translation>
    </message>
    <message>
        <source>%1 strikes %2 and sticks to it</source>
        <translation>%1 与 %2 碰撞并粘在一起</translation>
    </message>
    <message>
        <source>%1 strikes %2</source>
        <translation>%1 与 %2 碰撞</translation>
    </message>
    <message>
        <source>%1 and %2 press on each other</source>
        <translation>%1 与 %2 开始相互挤压</translation>
    </message>
    <message>
        <source>%1 and %2 part</source>
        <translation>%1 与 %2 分离</translation>
    </message>
    <message>
        <source>the run cannot go on</source>
        <translation>模拟无法继续</translation>
    </message>
    <message>
        <source>the force on %1 changes</source>
        <translation>作用在 %1 上的外力改变</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 到达 %2 点</translation>
    </message>
    <message>
        <source>%1 flies over %2</source>
        <translation>%1 越过 %2 点</translation>
    </message>
    <message>
        <source>%1 is at rest for an instant</source>
        <translation>%1 的速度减为零</translation>
    </message>
    <message>
        <source>%1 is at its highest</source>
        <translation>%1 到达最高点</translation>
    </message>
    <message>
        <source>%1 is at its lowest</source>
        <translation>%1 到达最低点</translation>
    </message>
    <message>
        <source>%1 is at its fastest</source>
        <translation>%1 的速度最大</translation>
    </message>
    <message>
        <source>the set-up is changed</source>
        <translation>条件改变</translation>
    </message>
    <message>
        <source>something</source>
        <translation>某物体</translation>
    </message>
    <message>
        <source>%1 passes the top of its circle</source>
        <translation>%1 通过圆周的最高点</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 碰到 %2</translation>
    </message>
    <message>
        <source>%1 enters the next piece of %2</source>
        <translation>%1 进入 %2 的下一段</translation>
    </message>
    <message>
        <source>%1 slips on %2</source>
        <translation>%1 相对 %2 滑动</translation>
    </message>
    <message>
        <source>%1 stops slipping on %2</source>
        <translation>%1 相对 %2 静止</translation>
    </message>
    <message>
        <source>%1 begins to act</source>
        <translation>%1 开始产生弹力</translation>
    </message>
    <message>
        <source>the run starts</source>
        <translation>运动开始</translation>
    </message>
    <message>
        <source>the force on %1 is taken away</source>
        <translation>撤去 %1 所受的外力</translation>
    </message>
    <message>
        <source>the blow passes on to %1</source>
        <translation>动量传给 %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，同时 </translation>
    </message>
    <message>
        <source>The run cannot go on. %1</source>
        <translation>模拟无法继续。%1</translation>
    </message>
    <message>
        <source>The bounces go on</source>
        <translation>此后不断碰撞</translation>
    </message>
    <message>
        <source>The motion goes on repeating</source>
        <translation>此后运动不断重复</translation>
    </message>
    <message>
        <source>All stays at rest</source>
        <translation>此后保持静止</translation>
    </message>
    <message>
        <source>The motion goes on</source>
        <translation>此后继续运动</translation>
    </message>
    <message>
        <source>After ever more bounces, %1</source>
        <translation>多次碰撞后，%1</translation>
    </message>
    <message>
        <source>After several repeats, %1</source>
        <translation>多次重复后，%1</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>在 %1 点，%2</translation>
    </message>
    <message>
        <source>the track</source>
        <translation>轨道</translation>
    </message>
</context>
<context>
    <name>PhasesCommand</name>
    <message>
        <source>How long to follow the motion (default 10).</source>
        <translation>分析多长时间内的运动（默认 10）。</translation>
    </message>
    <message>
        <source>Divide a scenario&apos;s motion into phases, and write them as CSV.</source>
        <translation>把场景的运动划分为若干阶段，并输出为 CSV。</translation>
    </message>
</context>
<context>
    <name>PresenterRail</name>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>搭建</translation>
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
    <name>Printer</name>
    <message>
        <source>%1: %2</source>
        <comment>a law</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From the run, the %1: %2</source>
        <translation>由模拟结果，%1 %2</translation>
    </message>
    <message>
        <source>So the %1: %2</source>
        <translation>解得 %1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a result</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>with a direction</comment>
        <translation>%1，方向 %2</translation>
    </message>
    <message>
        <source>%1 when %3: %2</source>
        <translation>%3 时，%1 %2</translation>
    </message>
    <message>
        <source>Find the %1 at the start.</source>
        <translation>求开始时 %1。</translation>
    </message>
    <message>
        <source>Find the %1, when %2.</source>
        <translation>求 %2 时，%1。</translation>
    </message>
    <message>
        <source>Given, the %1: %2</source>
        <translation>由题意，%1 %2</translation>
    </message>
    <message>
        <source>%1 for the first time</source>
        <translation>第一次出现“%1”</translation>
    </message>
    <message>
        <source>Find the %1, from the start until %2.</source>
        <translation>求从开始至 %2 的过程中，%1。</translation>
    </message>
    <message>
        <source>Find the %1, from when %3 until %2.</source>
        <translation>求从 %3 至 %2 的过程中，%1。</translation>
    </message>
    <message>
        <source>%1 until %3: %2</source>
        <translation>从开始至 %3，%1 %2</translation>
    </message>
    <message>
        <source>%1 from when %4 until %3: %2</source>
        <translation>从 %4 至 %3，%1 %2</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>Working</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Rebuilding</name>
    <message>
        <source>There is no room for that: two things would be in one place.</source>
        <translation>放不下：两个物体会重叠在一起。</translation>
    </message>
    <message>
        <source>That is past a limit</source>
        <translation>超出了允许的范围</translation>
    </message>
    <message>
        <source>%1 cannot be %2 here: the figure has no room for that.</source>
        <translation>%1不能取 %2：图中没有足够的空间。</translation>
    </message>
</context>
<context>
    <name>RevealButton</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>RiskStrip</name>
    <message>
        <source>Your work is not being kept: the settings folder may be full or read-only. Save it before you quit.</source>
        <translation>你的改动无法自动保留：设置文件夹可能已满或是只读的。退出前请先保存。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>RunTiles</name>
    <message>
        <source>Which run? The panel lists them all.</source>
        <translation>拟合哪一组？左侧列出了所有各组。</translation>
    </message>
    <message>
        <source>Which run?</source>
        <translation>拟合哪一组？</translation>
    </message>
</context>
<context>
    <name>ScenarioMessages</name>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>This set-up cannot be saved</source>
        <translation>无法保存当前实验设置</translation>
    </message>
    <message>
        <source>an object with “time”</source>
        <translation>含有“time”的对象</translation>
    </message>
    <message>
        <source>%1: “version” is %2, so the file comes from a newer SpringLab. This one reads up to version %3.</source>
        <translation>%1：“version”为 %2，此文件来自更新版本的弹簧摆实验室。本程序最高只能读取版本 %3。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, the edit at %2 s: %3</source>
        <translation>%1，%2 s 时的改动：%3</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>1, 2, 3 or 4</source>
        <translation>1、2、3 或 4</translation>
    </message>
</context>
<context>
    <name>ScenarioOptions</name>
    <message>
        <source>--set needs KEY=VALUE, as in mass=2, not “%1”.</source>
        <translation>--set 的格式为“键=值”，例如 mass=2，而不是“%1”。</translation>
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
        <source>Change one key, as in mass=2, position=1,-2 or rail.angle=30. May be repeated.</source>
        <translation>修改一个键，例如 mass=2、position=1,-2 或 rail.angle=30。可重复使用。</translation>
    </message>
    <message>
        <source>Give a scenario file or --preset, not both.</source>
        <translation>实验文件和 --preset 只能指定一个。</translation>
    </message>
    <message>
        <source>--set cannot change a run that has “edits”. Take them out of the file first.</source>
        <translation>--set 不能修改含有“edits”的运动。请先从文件中删去它们。</translation>
    </message>
    <message>
        <source>These rows are run %1. The runs in “compare” are left out.</source>
        <translation>以下各行是 %1 的数据，不含“compare”中的其他运动。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the acceleration g</comment>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>the coefficient c</comment>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Drag ∝ v²</source>
        <translation>平方阻力</translation>
    </message>
    <message>
        <source>Zero height</source>
        <translation>参考平面</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>驱动力频率</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Rail’s angle</source>
        <translation>轨道倾角</translation>
    </message>
    <message>
        <source>Friction</source>
        <comment>the coefficient</comment>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>静摩擦因数</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>Thread’s end</source>
        <translation>细线固定点</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Solver</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>What links the balls</source>
        <translation>两球之间的连接</translation>
    </message>
    <message>
        <source>More numbers</source>
        <translation>更多参数</translation>
    </message>
    <message>
        <source>Build on this</source>
        <translation>在此基础上搭建</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ShowPage</name>
    <message>
        <source>Its components</source>
        <translation>合力的分力</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>频闪照片</translation>
    </message>
    <message>
        <source>Natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Equilibrium point</source>
        <translation>平衡位置</translation>
    </message>
    <message>
        <source>Length and angle</source>
        <translation>长度和角度</translation>
    </message>
    <message>
        <source>Zero height</source>
        <translation>参考平面</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸与字母</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Set-up</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>理论</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>结束对比</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pin this set-up as A, then change one thing for B</source>
        <translation>把当前参数记为 A，再只改变一个量作为 B</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>Put the panel away</source>
        <translation>收起面板</translation>
    </message>
    <message>
        <source>A table of trials, and a line through them</source>
        <translation>记录多次实验的数据，并作出拟合直线</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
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
        <source>The solver %1 blew up after t = %2 s. Use a smaller timeStep or the accurate solver.</source>
        <translation>算法 %1 在 t = %2 s 之后发散。请减小 timeStep，或改用精确算法（accurate）。</translation>
    </message>
    <message>
        <source>Solve a scenario and write its motion as CSV.</source>
        <translation>求解一个实验，并以 CSV 格式输出运动数据。</translation>
    </message>
    <message>
        <source>The run stops at t = %1 s. %2</source>
        <translation>运动在 t = %1 s 时中止。%2</translation>
    </message>
</context>
<context>
    <name>SolutionPage</name>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 阶段</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>To its end</source>
        <translation>跳到本阶段末</translation>
    </message>
    <message>
        <source>Play this phase</source>
        <translation>播放本阶段</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>It would give the unknown away</source>
        <translation>解答会泄露未知量</translation>
    </message>
    <message>
        <source>Put the numbers in</source>
        <translation>代入数据</translation>
    </message>
    <message>
        <source>Show the next step</source>
        <translation>显示下一步</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示解答</translation>
    </message>
</context>
<context>
    <name>SolvePanel</name>
    <message>
        <source>Solution</source>
        <translation>过程分析</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>受力分析</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>功与能</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add this to the lesson</source>
        <translation>把这一步加入课程</translation>
    </message>
</context>
<context>
    <name>SpanPicker</name>
    <message>
        <source>Drag the handles to fit only a part</source>
        <translation>拖动两端，可只拟合其中一段</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Start of the span</source>
        <translation>时段的起点</translation>
    </message>
    <message>
        <source>End of the span</source>
        <translation>时段的终点</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Take the whole record</source>
        <translation>选取全部记录</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>测得的数据点</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>右上方</translation>
    </message>
    <message>
        <source>straight up</source>
        <translation>正上方</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>左上方</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>左下方</translation>
    </message>
    <message>
        <source>straight down</source>
        <translation>正下方</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>右下方</translation>
    </message>
    <message>
        <source>The run is playing. Pause it to hear where the ball is.</source>
        <translation>正在运行。暂停后可听到小球的位置。</translation>
    </message>
    <message>
        <source>Paused at %1 seconds.</source>
        <translation>暂停在第 %1 秒。</translation>
    </message>
    <message>
        <source>The ball is %1 metres from the anchor, %2.</source>
        <translation>小球在悬点%2，相距 %1 米。</translation>
    </message>
    <message>
        <source>The ball is on the anchor.</source>
        <translation>小球正好在悬点上。</translation>
    </message>
    <message>
        <source>It is at rest.</source>
        <translation>速度为零。</translation>
    </message>
    <message>
        <source>It moves %1 at %2 metres a second.</source>
        <translation>正以每秒 %2 米的速度向%1运动。</translation>
    </message>
    <message>
        <source>The forces balance.</source>
        <translation>各力平衡。</translation>
    </message>
    <message>
        <source>The net force is %1 newtons, %2.</source>
        <translation>合力为 %1 牛，指向%2。</translation>
    </message>
    <message>
        <source>This is ball %1, and the other ball is its anchor.</source>
        <translation>这是球 %1，下文的悬点指另一个球。</translation>
    </message>
    <message>
        <source>%1: %2 newtons, %3.</source>
        <translation>%1为 %2 牛，方向%3。</translation>
    </message>
    <message>
        <source>The anchor moves %1 at %2 metres a second.</source>
        <translation>悬点正以每秒 %2 米的速度向%1运动。</translation>
    </message>
    <message>
        <source>Their momentum is %1 kilogram metres a second, %2.</source>
        <translation>总动量为 %1 千克米每秒，方向%2。</translation>
    </message>
    <message>
        <source>%1 is at x = %2 and y = %3 metres.</source>
        <translation>%1位于 x = %2 米、y = %3 米处。</translation>
    </message>
    <message>
        <source>%1 moves %2 at %3 metres a second.</source>
        <translation>%1正以每秒 %3 米的速度向%2运动。</translation>
    </message>
</context>
<context>
    <name>StageCard</name>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>演示区</translation>
    </message>
    <message>
        <source>Running slower than asked, to stay accurate</source>
        <translation>为保证精度，播放比设定的慢</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the whole motion</source>
        <translation>显示整个运动范围</translation>
    </message>
    <message>
        <source>Show the charts</source>
        <translation>显示图像</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>显示面板</translation>
    </message>
    <message>
        <source>What to watch</source>
        <translation>观察要点</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>搭建</translation>
    </message>
    <message>
        <source>Add parts, or change them</source>
        <translation>添加或修改部件</translation>
    </message>
</context>
<context>
    <name>SteadyLeg</name>
    <message>
        <source>%1 move together at a steady speed.</source>
        <translation>%1 一起做匀速直线运动。</translation>
    </message>
    <message>
        <source>%1 moves at a steady speed.</source>
        <translation>%1 做匀速直线运动。</translation>
    </message>
    <message>
        <source>This is free fall for %1, with the acceleration $g$.</source>
        <translation>%1 做自由落体运动，加速度为 $g$。</translation>
    </message>
    <message>
        <source>Gravity alone acts on %1, so the acceleration is $g$, downwards.</source>
        <translation>%1 只受重力，加速度为 $g$，方向竖直向下。</translation>
    </message>
    <message>
        <source>This is a horizontal throw for %1: a steady speed across, and free fall downwards.</source>
        <translation>%1 做平抛运动：水平方向做匀速直线运动，竖直方向做自由落体运动。</translation>
    </message>
    <message>
        <source>This is an oblique throw for %1: a steady speed across, and the acceleration $g$ downwards.</source>
        <translation>%1 做斜抛运动：水平方向做匀速直线运动，竖直方向的加速度为 $g$。</translation>
    </message>
    <message>
        <source>rise of %1</source>
        <translation>%1 上升的高度</translation>
    </message>
    <message>
        <source>fall of %1</source>
        <translation>%1 下降的高度</translation>
    </message>
    <message>
        <source>horizontal displacement of %1</source>
        <translation>%1 的水平位移</translation>
    </message>
    <message>
        <source>displacement of %1</source>
        <translation>%1 的位移大小</translation>
    </message>
    <message>
        <source>speed of %1</source>
        <translation>%1 的速度大小</translation>
    </message>
    <message>
        <source>vertical speed of %1</source>
        <translation>%1 的竖直分速度</translation>
    </message>
    <message>
        <source>horizontal speed of %1</source>
        <translation>%1 的水平分速度</translation>
    </message>
    <message>
        <source>common speed of %1</source>
        <translation>%1 的共同速度</translation>
    </message>
    <message>
        <source>c</source>
        <comment>subscript: common</comment>
        <translation>共</translation>
    </message>
    <message>
        <source>By the laws of uniform acceleration:</source>
        <translation>由运动学公式得</translation>
    </message>
    <message>
        <source>the slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Vertically:</source>
        <translation>竖直方向有</translation>
    </message>
    <message>
        <source>Horizontally:</source>
        <translation>水平方向有</translation>
    </message>
    <message>
        <source>way that %1 has to go, as %2 sees it</source>
        <translation>%1 相对 %2 要通过的距离</translation>
    </message>
    <message>
        <source>distance of %1 from the slope</source>
        <translation>%1 到斜面的距离</translation>
    </message>
    <message>
        <source>From the figure:</source>
        <translation>由几何关系得</translation>
    </message>
    <message>
        <source>slip of %1 on %2</source>
        <translation>%1 相对 %2 的位移大小</translation>
    </message>
    <message>
        <source>heat of friction between %1 and %2</source>
        <translation>%1 与 %2 间因摩擦产生的热量</translation>
    </message>
    <message>
        <source>whole slip so far of %1 on %2</source>
        <translation>%1 相对 %2 滑动的总路程</translation>
    </message>
    <message>
        <source>time taken</source>
        <translation>运动时间</translation>
    </message>
    <message>
        <source>time since it turned</source>
        <translation>返回所用的时间</translation>
    </message>
    <message>
        <source>This is an upward throw for %1, with the acceleration $g$ downwards.</source>
        <translation>%1 做竖直上抛运动，加速度为 $g$，方向竖直向下。</translation>
    </message>
    <message>
        <source>Even the greatest static friction cannot hold %1 on %2, so it slips.</source>
        <translation>若 %1 相对 %2 静止，所需的静摩擦力将超过最大静摩擦力，故发生滑动。</translation>
    </message>
</context>
<context>
    <name>StepEdits</name>
    <message>
        <source>This text can have at most %1 characters, so its end was left off.</source>
        <translation>这段文字最多 %1 个字符，超出的部分已略去。</translation>
    </message>
    <message>
        <source>The body reaches no such point in the minute after the step starts.</source>
        <translation>这一步开始后的一分钟内，物体没有到达这样的位置。</translation>
    </message>
</context>
<context>
    <name>StepList</name>
    <message>
        <source>The lesson’s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>环节 %1</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Set up a scene, or pick one under Experiments. Run it, and pause at the moment that answers your question. Then add it: the step starts at the beginning and stops there.</source>
        <translation>先布置一个场景，或从“实验”中选一个。运行到能揭晓答案的时刻暂停，再添加为环节：上课时它会从头运行，并停在这一时刻。</translation>
    </message>
    <message>
        <source>Tap a step to change it. For another, set up its scene, pause where it should stop, and add it.</source>
        <translation>点击环节即可修改。要增加环节，先布置场景，在该停止的时刻暂停，再添加。</translation>
    </message>
    <message>
        <source>A step keeps the charts too. To see or change them, close this panel for a moment.</source>
        <translation>环节中也会保存所选的图像。要查看或更换图像，可先关闭本面板。</translation>
    </message>
</context>
<context>
    <name>StepPage</name>
    <message>
        <source>Lowest point</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Greatest speed</source>
        <translation>速度最大处</translation>
    </message>
    <message>
        <source>Natural length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Same velocity</source>
        <translation>速度相同</translation>
    </message>
    <message>
        <source>Leaves contact</source>
        <translation>脱离接触</translation>
    </message>
    <message>
        <source>Goes slack</source>
        <translation>开始松弛</translation>
    </message>
    <message>
        <source>Comes to rest</source>
        <translation>速度减为零</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>此刻</translation>
    </message>
    <message>
        <source>At the time on the clock</source>
        <translation>取当前显示的时刻</translation>
    </message>
    <message>
        <source>The scene on the stage is not this step’s.</source>
        <translation>当前场景与本环节的场景不同。</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>改用当前场景</translation>
    </message>
    <message>
        <source>Show the step’s</source>
        <translation>显示原场景</translation>
    </message>
    <message>
        <source>The step’s title</source>
        <translation>环节标题</translation>
    </message>
    <message>
        <source>The question that the class answers before it runs</source>
        <translation>问题：运行之前请学生回答</translation>
    </message>
    <message>
        <source>Tap the letter of the correct choice.</source>
        <translation>请点击正确选项的字母。</translation>
    </message>
    <message>
        <source>Add choices</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>再加一个选项</translation>
    </message>
    <message>
        <source>An explanation, shown when it stops (optional)</source>
        <translation>解析：运行停止后显示（可不填）</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始时刻</translation>
    </message>
    <message>
        <source>Stops at</source>
        <translation>停止时刻</translation>
    </message>
    <message>
        <source>Stop at a set time</source>
        <translation>停在指定时刻</translation>
    </message>
    <message>
        <source>Stop: %1</source>
        <translation>停在：%1</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Covered until it runs</source>
        <translation>运行之前遮住</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Or drop its file on the window</source>
        <translation>也可以把图片文件拖到窗口中</translation>
    </message>
    <message>
        <source>Then open no panel</source>
        <translation>停止后不打开面板</translation>
    </message>
    <message>
        <source>Then open the solution</source>
        <translation>停止后打开过程分析</translation>
    </message>
    <message>
        <source>Then open the forces</source>
        <translation>停止后打开受力分析</translation>
    </message>
    <message>
        <source>Then open the work table</source>
        <translation>停止后打开功与能</translation>
    </message>
</context>
<context>
    <name>StepPictures</name>
    <message>
        <source>“%1” has over 30 million pixels. Crop it to the question.</source>
        <translation>“%1”超过三千万像素。请裁剪到只剩题目。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture. Use a PNG or a JPEG file.</source>
        <translation>无法把“%1”作为图片读取。请使用 PNG 或 JPEG 文件。</translation>
    </message>
</context>
<context>
    <name>SymbolBar</name>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>根号</translation>
    </message>
</context>
<context>
    <name>SystemChoice</name>
    <message>
        <source>As a whole</source>
        <translation>整体法</translation>
    </message>
    <message>
        <source>Or draw a ring round them on the stage</source>
        <translation>也可以在舞台上把几个物体圈起来</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>隔离法</translation>
    </message>
    <message>
        <source>Draw each body by itself</source>
        <translation>分别画出每个物体的受力</translation>
    </message>
</context>
<context>
    <name>TheoryPage</name>
    <message>
        <source>Formula</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Plot the error</source>
        <translation>画出误差曲线</translation>
    </message>
    <message>
        <source>These formulas are for a gentler motion. To check them, try:</source>
        <translation>这些公式适用于较简单的运动。要验证它们，可以试试：</translation>
    </message>
    <message>
        <source>A bounce</source>
        <translation>竖直振动</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>小角度摆动</translation>
    </message>
    <message>
        <source>Outside work: %1
Solver’s energy error: %2</source>
        <translation>外力做功：%1
算法的能量误差：%2</translation>
    </message>
    <message>
        <source>This page checks the formulas of a spring or a pendulum. To see it, try:</source>
        <translation>本页检验弹簧振子或单摆的公式。可以试试：</translation>
    </message>
</context>
<context>
    <name>ThingCard</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Tap a thing for its numbers, and tap a number on the figure to type it.</source>
        <translation>点一个部件，查看它的各个量；点图上的数值，即可输入。</translation>
    </message>
    <message>
        <source>Measure as it moves</source>
        <translation>运动中实时测量</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>TitleSheet</name>
    <message>
        <source>Title and caption</source>
        <translation>标题和说明</translation>
    </message>
    <message>
        <source>A title, shown above the stage</source>
        <translation>标题：显示在演示区上方</translation>
    </message>
    <message>
        <source>A caption: a line or two on what to watch for</source>
        <translation>说明：用一两句话提示观察什么</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>SpringLab</source>
        <translation>弹簧摆实验室</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>帮助与快捷键</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Full screen, with larger type</source>
        <translation>全屏，并放大文字</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Last work</source>
        <translation>继续上次</translation>
    </message>
    <message>
        <source>Go on with what was not saved: %1</source>
        <translation>继续上次未保存的内容：%1</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Go on with my lesson</source>
        <translation>继续编写我的课程</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>A clean stage to build on</source>
        <translation>从空白开始搭建</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>There is no language “%1”. The languages are %2.</source>
        <translation>不支持语言“%1”。可用的语言有：%2。</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Back to the experiment as it came</source>
        <translation>恢复实验的原始设置</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>This set-up again, from the start</source>
        <translation>保留当前参数，回到起点</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>单步后退</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>单步前进</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>跳到</translation>
    </message>
    <message>
        <source>Go to the lowest point, the greatest speed…</source>
        <translation>跳到最低点、速度最大处……</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Draw on the stage, the charts and a lesson</source>
        <translation>在演示区、图像和课程上圈画</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>The worked solution, the forces and the work</source>
        <translation>过程分析、受力分析、功与能</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>斜面体</translation>
    </message>
    <message>
        <source>Arc cart</source>
        <translation>圆弧车</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>String</source>
        <translation>轻绳</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>轻杆</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>水平面</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>圆轨道</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>字母</translation>
    </message>
</context>
<context>
    <name>TrialAxisRow</name>
    <message>
        <source>The horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The vertical axis</source>
        <translation>纵轴</translation>
    </message>
</context>
<context>
    <name>TrialFindings</name>
    <message>
        <source>Slope = %1</source>
        <translation>斜率 = %1</translation>
    </message>
    <message>
        <source>Intercept = %1</source>
        <translation>截距 = %1</translation>
    </message>
    <message>
        <source>$T$ = 2π√($L/g$) for a small swing</source>
        <translation>摆角很小时，$T$ = 2π√($L/g$)</translation>
    </message>
    <message>
        <source>$T$ = 2π√($(L_0 + mg/k)/g$) for a small swing</source>
        <translation>摆角很小时，$T$ = 2π√($(L_0 + mg/k)/g$)</translation>
    </message>
    <message>
        <source>$kΔL$ = the steady force along the spring</source>
        <translation>$kΔL$ 等于沿弹簧方向的恒力</translation>
    </message>
    <message>
        <source>Slope = %1, so %2</source>
        <translation>斜率 = %1，得 %2</translation>
    </message>
    <message>
        <source>The true value is %1.</source>
        <translation>真实值为 %1。</translation>
    </message>
    <message>
        <source>The textbook has no formula for these columns of this apparatus.</source>
        <translation>对于这套装置的这两个量，课本中没有现成的公式。</translation>
    </message>
    <message>
        <source>These trials also differ in %1. Change one thing at a time.</source>
        <translation>这几次实验的 %1 也不相同。请用控制变量法，每次只改变一个量。</translation>
    </message>
    <message>
        <source>No trial has a value in both of these columns.</source>
        <translation>没有哪一次实验同时有这两个量的数据。</translation>
    </message>
    <message>
        <source>A line needs trials at two values of %1.</source>
        <translation>%1 至少要取两个不同的值，才能作出直线。</translation>
    </message>
    <message>
        <source>The points bend away from the line. Try squaring or inverting a column.</source>
        <translation>数据点明显偏离直线。试试把其中一个量取平方或倒数。</translation>
    </message>
    <message>
        <source>A third trial gives the errors.</source>
        <translation>再做一次实验，就能估计误差。</translation>
    </message>
    <message>
        <source>$A = kA_0/√((k − mω²)² + (cω)²)$,
where $ω$ = 2π/$T$ and $A_0$ is the anchor’s amplitude</source>
        <translation>$A = kA_0/√((k − mω²)² + (cω)²)$，
其中 $ω$ = 2π/$T$，$A_0$ 为悬点的振幅</translation>
    </message>
    <message>
        <source>The peak is near $f_0$ = √($k/m$)/(2π)</source>
        <translation>峰值在固有频率 $f_0$ = √($k/m$)/(2π) 附近</translation>
    </message>
    <message>
        <source>A real swing is a little slower.</source>
        <translation>实际周期比公式略大。</translation>
    </message>
    <message>
        <source>Slope = ? Work it out from the graph, then Reveal.</source>
        <translation>斜率 = ？请先根据图像求出，再点“揭晓”。</translation>
    </message>
    <message>
        <source>From the slope, %1</source>
        <translation>由斜率得 %1</translation>
    </message>
    <message>
        <source>The points stray from the line. Check the readings, or try squaring or inverting a column.</source>
        <translation>数据点偏离直线。请检查读数，或试着把某一列平方或取倒数。</translation>
    </message>
</context>
<context>
    <name>TrialLacks</name>
    <message>
        <source>The ball stays at rest, so there is no period.</source>
        <translation>小球始终静止，没有周期。</translation>
    </message>
    <message>
        <source>The ball stops or leaves before one whole cycle, so there is no period.</source>
        <translation>小球未完成一次全振动就停下或离开了，测不出周期。</translation>
    </message>
    <message>
        <source>The cycles differ in length, so there is no one period. Try a gentler start.</source>
        <translation>每次振动所用的时间不同，没有确定的周期。试试减小初始偏离。</translation>
    </message>
    <message>
        <source>With no drag or friction, a forced motion never settles. Add some drag.</source>
        <translation>没有阻力和摩擦时，受迫振动永远达不到稳定。请加一些空气阻力。</translation>
    </message>
    <message>
        <source>The motion did not settle or repeat within a trial’s limit of work.</source>
        <translation>在一次实验的计算量上限内，运动没有达到稳定，也没有重复。</translation>
    </message>
    <message>
        <source>The ball cannot start at that angle and distance from rest: the anchor or another part is in the way.</source>
        <translation>小球无法以这样的角度和偏离平衡位置的距离出发：悬点或其他部件挡住了它。</translation>
    </message>
</context>
<context>
    <name>TrialWords</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Extension at rest</source>
        <translation>静止时的形变量</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>初始摆角</translation>
    </message>
    <message>
        <source>Starting distance</source>
        <translation>初始位移</translation>
    </message>
    <message>
        <source>Anchor’s amplitude</source>
        <translation>悬点的振幅</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>驱动力频率</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 (ball 2)</source>
        <translation>%1（球 2）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平分速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>竖直分速度</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>水平位移</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升的高度</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Tension or spring force</source>
        <translation>拉力或弹簧弹力</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Heat produced</source>
        <translation>产生的热量</translation>
    </message>
    <message>
        <source>%1 of %2, just after %3</source>
        <translation>%3 后瞬间，%2 的 %1</translation>
    </message>
    <message>
        <source>%1 of %2, when %3</source>
        <translation>%3 时，%2 的 %1</translation>
    </message>
    <message>
        <source>%1 (%2, piece %3)</source>
        <translation>%1（%2第 %3 段）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>TrialsCommand</name>
    <message>
        <source>The key to vary and up to %1 values, as in mass=0.1,0.2,0.3.</source>
        <translation>要改变的键及其取值（最多 %1 个），如 mass=0.1,0.2,0.3。</translation>
    </message>
    <message>
        <source>--vary: this apparatus has no “%1”. Add its part with --set first.</source>
        <translation>--vary：这套装置没有“%1”。请先用 --set 添加相应的部件。</translation>
    </message>
    <message>
        <source>--vary: the anchor is not shaken. Add --set anchor.amplitude=0,0.02 or the like.</source>
        <translation>--vary：悬点没有振动。请加上 --set anchor.amplitude=0,0.02 之类的设置。</translation>
    </message>
    <message>
        <source>--vary: a ball on a rail cannot start at another angle.</source>
        <translation>--vary：轨道上的小球不能改变初始摆角。</translation>
    </message>
    <message>
        <source>--vary takes at most %1 values, not %2.</source>
        <translation>--vary 最多接受 %1 个值，现在有 %2 个。</translation>
    </message>
    <message>
        <source>--vary: %1</source>
        <translation>--vary：%1</translation>
    </message>
    <message>
        <source>Give --vary once, with KEY=V1,V2,… as in mass=0.1,0.2,0.3.</source>
        <translation>请给出一个 --vary，格式为 KEY=V1,V2,…，如 mass=0.1,0.2,0.3。</translation>
    </message>
    <message>
        <source>Vary one key, measure each run, and write the table as CSV.</source>
        <translation>改变一个量，逐次运行并测量，以 CSV 输出数据表。</translation>
    </message>
</context>
<context>
    <name>TrialsGraphPage</name>
    <message>
        <source>The graph of the trials</source>
        <translation>实验数据的图像</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>拟合直线</translation>
    </message>
    <message>
        <source>A least-squares line, or the points joined up</source>
        <translation>用最小二乘法拟合直线，或把各点依次连起来</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>理论</translation>
    </message>
    <message>
        <source>The formula, and its graph as a dashed line</source>
        <translation>显示公式，并用虚线画出理论图线</translation>
    </message>
</context>
<context>
    <name>TrialsGrid</name>
    <message>
        <source>Trial %1</source>
        <translation>第 %1 次实验</translation>
    </message>
</context>
<context>
    <name>TrialsMessages</name>
    <message>
        <source>an object with “%1”</source>
        <translation>含有“%1”的对象</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a column of a world, such as “mass.A”</source>
        <translation>场景中的一列，如“mass.A”</translation>
    </message>
    <message>
        <source>a reading, such as “A.speed@B”</source>
        <translation>一个读数，如“A.speed@B”</translation>
    </message>
    <message>
        <source>an object of up to %1 numbers by their columns, which “%2” is not one of</source>
        <translation>按列给出至多 %1 个数的对象，而“%2”不是其中的列</translation>
    </message>
    <message>
        <source>an object with a number in it</source>
        <translation>至少含一个数的对象</translation>
    </message>
</context>
<context>
    <name>TrialsPanel</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Export or clear the table</source>
        <translation>导出或清空表格</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>导出表格（CSV）…</translation>
    </message>
    <message>
        <source>Export the trials</source>
        <translation>导出实验记录</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>清空表格</translation>
    </message>
    <message>
        <source>Table and graph, large</source>
        <translation>放大显示表格和图像</translation>
    </message>
    <message>
        <source>Back to the charts</source>
        <translation>返回图表</translation>
    </message>
    <message>
        <source>Record this trial</source>
        <translation>记录本次实验</translation>
    </message>
    <message>
        <source>Vary…</source>
        <translation>改变一个量…</translation>
    </message>
    <message>
        <source>Take the reading</source>
        <translation>记录仪器读数</translation>
    </message>
</context>
<context>
    <name>TrialsSheet</name>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
</context>
<context>
    <name>TrialsTablePage</name>
    <message>
        <source>No trials yet. Record this one, change one thing, and record again. Or let Vary fill in a series.</source>
        <translation>还没有数据。记录本次实验，改变一个量后再记录；也可以点“改变一个量”，一次测出一组数据。</translation>
    </message>
    <message>
        <source>Run this series</source>
        <translation>测量这组数据</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>重现</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Hide a value for the class to find</source>
        <translation>隐藏一个量，让学生来测</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>%1 must be a number from %2 to %3 %4, so “%5” was not used.</source>
        <translation>%1必须是 %2 到 %3 %4 之间的数，“%5”未被采用。</translation>
    </message>
    <message>
        <source>Does “%1” mean %2 or %3? Type it again without the comma.</source>
        <translation>“%1”是指 %2 还是 %3？请去掉逗号后重新输入。</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
</context>
<context>
    <name>VarySheet</name>
    <message>
        <source>Vary one thing</source>
        <translation>改变一个量</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>取值个数</translation>
    </message>
    <message>
        <source>Each value is run and measured. Everything else stays as it is on the stage, including the start’s angle and its distance from rest.</source>
        <translation>每个取值都实际运行一次并测量。其余条件保持不变，包括初始摆角和偏离平衡位置的距离。</translation>
    </message>
    <message>
        <source>Run %1 trials</source>
        <translation>做 %1 次实验</translation>
    </message>
    <message>
        <source>Run the trials</source>
        <translation>开始实验</translation>
    </message>
    <message>
        <source>Find the value that is just enough</source>
        <translation>求临界值</translation>
    </message>
    <message>
        <source>A series</source>
        <translation>一组实验</translation>
    </message>
    <message>
        <source>A critical value</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Search from</source>
        <translation>搜索起点</translation>
    </message>
    <message>
        <source>Search to</source>
        <translation>搜索终点</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>对比两侧</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>A shortcut: each value is run out of sight, and the instruments are read for you.</source>
        <translation>快捷方式：在后台逐个运行各数值，并自动读取仪器的读数。</translation>
    </message>
</context>
<context>
    <name>Vectors</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>弹力</translation>
    </message>
    <message>
        <source>s</source>
        <translation>弹</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Thread’s pull</source>
        <translation>细线拉力</translation>
    </message>
    <message>
        <source>th</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>p</source>
        <translation>外</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Is the momentum conserved? Is the mechanical energy?</source>
        <translation>系统的动量守恒吗？机械能呢？</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Work</source>
        <translation>功</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Let the second mark go with the run</source>
        <translation>让终点标记跟随当前时刻</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
</context>
<context>
    <name>WorkTables</name>
    <message>
        <source>Solver’s error</source>
        <translation>算法误差</translation>
    </message>
    <message>
        <source>fr</source>
        <comment>subscript: friction</comment>
        <translation>摩</translation>
    </message>
    <message>
        <source>Hand or slider</source>
        <translation>手动调整</translation>
    </message>
    <message>
        <source>Work–energy theorem (J)</source>
        <translation>动能定理（J）</translation>
    </message>
    <message>
        <source>Total work</source>
        <translation>总功</translation>
    </message>
    <message>
        <source>$W_{net}$</source>
        <translation>$W_合$</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能的变化</translation>
    </message>
    <message>
        <source>Changes in energy (J)</source>
        <translation>功能关系（J）</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>$ΔE_g$</source>
        <translation>$ΔE_{p重}$</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>$ΔE_s$</source>
        <translation>$ΔE_{p弹}$</translation>
    </message>
    <message>
        <source>Mechanical energy</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>$ΔE_{mech}$</source>
        <translation>$ΔE_机$</translation>
    </message>
    <message>
        <source>Heat produced</source>
        <translation>产生的热量</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>$ΔE_{total}$</source>
        <translation>$ΔE_总$</translation>
    </message>
    <message>
        <source>Outside work</source>
        <translation>外力做功</translation>
    </message>
    <message>
        <source>$W_{out}$</source>
        <translation>$W_外$</translation>
    </message>
    <message>
        <source>Impulse theorem (N·s)</source>
        <translation>动量定理（N·s）</translation>
    </message>
    <message>
        <source>Total impulse</source>
        <translation>合力的冲量</translation>
    </message>
    <message>
        <source>$I_{net}$</source>
        <translation>$I_合$</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量的变化</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Inner forces</source>
        <translation>内力</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Back to question %1</source>
        <translation>返回第 %1 题</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answers</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Forces on an elastic pendulum</source>
        <translation>弹簧摆的受力分析</translation>
    </message>
    <message>
        <source>Acceleration $a$ (m/s²)</source>
        <translation>加速度 $a$（m/s²）</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>能量（J）</translation>
    </message>
    <message>
        <source>Forces and energy</source>
        <translation>受力与能量</translation>
    </message>
    <message>
        <source>1. Work out the forces and the acceleration. %1</source>
        <translation>1. 求物体所受的各力和加速度。%1</translation>
    </message>
    <message>
        <source>2. On the right, draw each force to scale, and resolve those that are off the axes. For a very small one, show its direction.</source>
        <translation>2. 在右图中按标度画出各力，并对不在坐标轴上的力作正交分解。很小的力只需画出方向。</translation>
    </message>
    <message>
        <source>3. Work out the energies, with zero height %1.</source>
        <translation>3. 求各项能量，参考平面%1。</translation>
    </message>
    <message>
        <source>A spring or cord joins a ball to a fixed anchor. The air drag is $f = cv$.</source>
        <translation>小球用弹簧或弹性绳系在固定的悬点上，空气阻力 $f = cv$。</translation>
    </message>
    <message>
        <source>At $t$ = %1 s %2 %3</source>
        <translation>$t$ = %1 s 时，%2%3</translation>
    </message>
    <message>
        <source>the ball is $L$ = %1 m straight below the anchor.</source>
        <translation>小球在悬点正下方 $L$ = %1 m 处，</translation>
    </message>
    <message>
        <source>the ball is $L$ = %1 m straight above the anchor.</source>
        <translation>小球在悬点正上方 $L$ = %1 m 处，</translation>
    </message>
    <message>
        <source>It is at rest.</source>
        <translation>速度为零。</translation>
    </message>
    <message>
        <source>It moves at $v$ = %1 m/s, straight %2.</source>
        <translation>速度 $v$ = %1 m/s，方向%2。</translation>
    </message>
    <message>
        <source>It moves at $v$ = %1 m/s %2, %3 above the horizontal.</source>
        <translation>速度 $v$ = %1 m/s，方向斜%2上方，与水平方向成 %3 角。</translation>
    </message>
    <message>
        <source>It moves at $v$ = %1 m/s %2, %3 below the horizontal.</source>
        <translation>速度 $v$ = %1 m/s，方向斜%2下方，与水平方向成 %3 角。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Take $x$ to the right and $y$ up.</source>
        <translation>取水平向右为 $x$ 轴，竖直向上为 $y$ 轴。</translation>
    </message>
    <message>
        <source>Take $y$ towards the anchor, and $x$ at right angles to it, %1.</source>
        <translation>取 $y$ 轴指向悬点，$x$ 轴与之垂直，%1的一侧为正。</translation>
    </message>
    <message>
        <source>Take $x$ along the velocity, and $y$ towards the inside of the bend.</source>
        <translation>取速度方向为 $x$ 轴，指向轨迹内侧的方向为 $y$ 轴。</translation>
    </message>
    <message>
        <source>Take $x$ along the track, %1, and $y$ at right angles to it, %2.</source>
        <translation>取 $x$ 轴沿轨道，%1为正；$y$ 轴与之垂直，%2为正。</translation>
    </message>
    <message>
        <source>level with where the anchor starts</source>
        <translation>与悬点的初始位置等高</translation>
    </message>
    <message>
        <source>%1 m below where the anchor starts</source>
        <translation>在悬点初始位置下方 %1 m 处</translation>
    </message>
    <message>
        <source>%1 m above where the anchor starts</source>
        <translation>在悬点初始位置上方 %1 m 处</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Energies: kinetic ½$mv$², gravitational $mgh$, and elastic the area under the force against $ΔL$.</source>
        <translation>动能为 ½$mv$²，重力势能为 $mgh$，弹性势能等于弹力–$ΔL$ 图线下的面积。</translation>
    </message>
    <message>
        <source>the ball is $L$ = %1 m from the anchor, %2 %3 of straight down.</source>
        <translation>小球距悬点 $L$ = %1 m，连线由竖直向下方向%3偏 %2，</translation>
    </message>
    <message>
        <source>the ball is $L$ = %1 m from the anchor, %2 %3 of straight up.</source>
        <translation>小球距悬点 $L$ = %1 m，连线由竖直向上方向%3偏 %2，</translation>
    </message>
    <message>
        <source>The forces asked for are those on %1, and the energies are of all the bodies.</source>
        <translation>以下所求的力均指%1所受的力，能量均指整个系统的能量。</translation>
    </message>
    <message>
        <source>Energies: kinetic ½$mv$², and gravitational $mgh$.</source>
        <translation>能量：动能 ½$mv$²，重力势能 $mgh$。</translation>
    </message>
    <message>
        <source>The figure on the left shows the start.</source>
        <translation>左图为初始状态。</translation>
    </message>
    <message>
        <source>Take the instant at which it starts.</source>
        <translation>取刚开始运动的瞬间。</translation>
    </message>
    <message>
        <source>Take the instant $t$ = %1 s, shown on the right.</source>
        <translation>取 $t$ = %1 s 的时刻，如右图所示。</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>%1 is at a height of %2 m, with a speed of %3 m/s.</source>
        <translation>%1的高度为 %2 m，速率为 %3 m/s。</translation>
    </message>
    <message>
        <source>The body in question is going %1.</source>
        <translation>研究对象正%1运动。</translation>
    </message>
    <message>
        <source>The spring is stretched by %1 m.</source>
        <translation>弹簧的伸长量为 %1 m。</translation>
    </message>
    <message>
        <source>The spring is compressed by %1 m.</source>
        <translation>弹簧的压缩量为 %1 m。</translation>
    </message>
    <message>
        <source>Its link is at %1 to the vertical.</source>
        <translation>与它相连的绳（杆、弹簧）与竖直方向成 %1 角。</translation>
    </message>
    <message>
        <source>The surface under it slopes at %1.</source>
        <translation>它所在处接触面的倾角为 %1。</translation>
    </message>
</context>
<context>
    <name>WorldFileMessages</name>
    <message>
        <source>without “zeroHeight”, since a run has one</source>
        <translation>不含“zeroHeight”的修改（一次运行只有一个参考平面）</translation>
    </message>
    <message>
        <source>an object with “time”</source>
        <translation>含有“time”的对象</translation>
    </message>
</context>
<context>
    <name>WorldHalts</name>
    <message>
        <source>the bodies</source>
        <translation>各物体</translation>
    </message>
    <message>
        <source>There is a jam at %1: no force, however large, lets every part hold.</source>
        <translation>%1处卡住了：无论力多大，都无法同时满足各个约束。</translation>
    </message>
    <message>
        <source>Friction wedges %1, and its law has no solution there. Use less friction.</source>
        <translation>摩擦力使%1自锁，摩擦定律在此处无解。请减小动摩擦因数。</translation>
    </message>
    <message>
        <source>An end of %1 has reached its pulley.</source>
        <translation>%1的一端已到达滑轮。</translation>
    </message>
    <message>
        <source>The link %1 has unwound from its pulley.</source>
        <translation>连接件%1已脱离滑轮。</translation>
    </message>
    <message>
        <source>The motion of %1 is too quick to follow accurately.</source>
        <translation>%1的运动变化太快，无法精确求解。</translation>
    </message>
    <message>
        <source>The body %1 has gone a million kilometres, which is as far as it is followed.</source>
        <translation>物体%1已运动到一百万千米之外，不再继续计算。</translation>
    </message>
    <message>
        <source>The energies of %1 no longer add up, so what follows would be false.</source>
        <translation>%1的能量已对不上，继续计算将得出错误的结果。</translation>
    </message>
    <message>
        <source>There is no room for %1. Bodies’ centres must be at least “size” apart.</source>
        <translation>%1相互重叠。物体中心之间的距离不能小于“size”。</translation>
    </message>
    <message>
        <source>The string or rod %1 must be at least 1 mm long.</source>
        <translation>轻绳或轻杆%1的长度至少为 1 mm。</translation>
    </message>
    <message>
        <source>The string %1 is too short to reach. Make it longer, or leave “restLength” out.</source>
        <translation>轻绳%1太短，连不到两端。请加长，或去掉“restLength”。</translation>
    </message>
    <message>
        <source>The rod %1 does not fit between its ends. Move them, or leave “restLength” out.</source>
        <translation>轻杆%1的长度与两端的距离不符。请移动两端，或去掉“restLength”。</translation>
    </message>
    <message>
        <source>The link %1 has an end, or another pulley, inside a pulley.</source>
        <translation>连接件%1的端点或另一个滑轮位于滑轮内部。</translation>
    </message>
    <message>
        <source>The velocity of %1 must be along its rail.</source>
        <translation>%1的速度必须沿导轨方向。</translation>
    </message>
    <message>
        <source>The velocities at the ends of the rod %1 would change its length.</source>
        <translation>轻杆%1两端的速度会改变杆长。</translation>
    </message>
    <message>
        <source>A world has at most %1 bodies, %2 links, %3 pulleys and %4 pieces of track.</source>
        <translation>一个场景最多有 %1 个物体、%2 个连接件、%3 个滑轮和 %4 段轨道。</translation>
    </message>
    <message>
        <source>The run stops at t = %1 s. %2</source>
        <translation>运动在 t = %1 s 时中止。%2</translation>
    </message>
    <message>
        <source>%1, the edit at t = %2 s: %3</source>
        <translation>%1，t = %2 s 时的修改：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>WorldMessages</name>
    <message>
        <source>an object with “%1”</source>
        <translation>含有“%1”的对象</translation>
    </message>
    <message>
        <source>either straight, with “length”, or an arc, with “radius” and a “turn” that is not 0</source>
        <translation>直线（给出“length”）或圆弧（给出“radius”和不为 0 的“turn”）</translation>
    </message>
    <message>
        <source>either on a “rail” or moved by a “drive”</source>
        <translation>“rail”与“drive”二者之一</translation>
    </message>
    <message>
        <source>a number from 0 to 1, “stick” or “pass”</source>
        <translation>0 到 1 之间的数、“stick”或“pass”</translation>
    </message>
    <message>
        <source>a number from 0 to 1 or “pass”, since only bodies stick</source>
        <translation>0 到 1 之间的数或“pass”（只有物体之间才能粘在一起）</translation>
    </message>
    <message>
        <source>a name on one line, with no dot in it</source>
        <translation>不换行且不含英文句点的名称</translation>
    </message>
    <message>
        <source>a name that no other body, track or link has</source>
        <translation>与其他物体、轨道和连接件都不同的名称</translation>
    </message>
    <message>
        <source>the name of a body (%1)</source>
        <translation>某个物体的名称（%1）</translation>
    </message>
    <message>
        <source>a string, cord or spring to go over a pulley</source>
        <translation>轻绳、弹性绳或弹簧（才能绕过滑轮）</translation>
    </message>
    <message>
        <source>on a body, and another than “from” is on</source>
        <translation>在某个物体上，且与“from”不在同一物体上</translation>
    </message>
    <message>
        <source>the name of a body or a track</source>
        <translation>某个物体或轨道的名称</translation>
    </message>
    <message>
        <source>two bodies, or a body and a track</source>
        <translation>两个物体，或一个物体和一条轨道</translation>
    </message>
    <message>
        <source>a body and a track to have friction, since bodies are smooth</source>
        <translation>一个物体和一条轨道（物体之间是光滑的，没有摩擦）</translation>
    </message>
</context>
<context>
    <name>WorldTrialsCommand</name>
    <message>
        <source>%1: “%2” is no body, track, link, letter or event here. The names are %3. The events are start, %4.</source>
        <translation>%1：“%2”不是这里的物体、轨道、连接件、字母或事件。名称有 %3。事件有 start, %4。</translation>
    </message>
    <message>
        <source>--read needs BODY.QUANTITY@EVENT, as in A.speed@B, not “%1”. The quantities are %2.</source>
        <translation>--read 需要 BODY.QUANTITY@EVENT，如 A.speed@B，而不是“%1”。可读的量有 %2。</translation>
    </message>
    <message>
        <source>Say what to read in each trial of a world, as in --read A.speed@B, or give --just.</source>
        <translation>请指明每次实验记录什么，如 --read A.speed@B，或使用 --just。</translation>
    </message>
    <message>
        <source>%1=%2: within %3 s it does not happen that %4.</source>
        <translation>%1=%2：%3 s 内没有发生“%4”。</translation>
    </message>
    <message>
        <source>--just needs an event, and the two ends of a range, as in --just runs-off:A:B --vary KEY=1,5.</source>
        <translation>--just 需要一个事件和范围的两端，如 --just runs-off:A:B --vary KEY=1,5。</translation>
    </message>
    <message>
        <source>There is no such value in this range: %1 at every one that was tried.</source>
        <translation>此范围内没有临界值：试过的每个值都会发生“%1”。</translation>
    </message>
    <message>
        <source>There is no such value in this range: at none that was tried does it happen that %1.</source>
        <translation>此范围内没有临界值：试过的值都不会发生“%1”。</translation>
    </message>
    <message>
        <source>What to read at an event, as in A.speed@B. May be repeated.</source>
        <translation>在某事件发生时记录的量，如 A.speed@B。可重复使用。</translation>
    </message>
    <message>
        <source>Find the values, between the two of --vary, at which this only just happens.</source>
        <translation>在 --vary 的两个值之间，求恰好发生该事件的值。</translation>
    </message>
    <message>
        <source>Give --read or --just, not both.</source>
        <translation>--read 和 --just 只能用一个。</translation>
    </message>
    <message>
        <source>Each trial runs from the start. The “edits” are left out.</source>
        <translation>每次实验都从初始状态开始，“edits”不计在内。</translation>
    </message>
</context>
<context>
    <name>springlab::AnalysisModel</name>
    <message>
        <source>On the anchor the spring has no direction. Using $x$ and $y$.</source>
        <translation>在悬点上弹簧没有确定的方向，改用 $x$、$y$ 轴。</translation>
    </message>
    <message>
        <source>Along spring</source>
        <translation>沿弹簧</translation>
    </message>
    <message>
        <source>Along string</source>
        <translation>沿轻绳</translation>
    </message>
    <message>
        <source>Along link</source>
        <translation>沿绳、杆</translation>
    </message>
    <message>
        <source>Along rail</source>
        <translation>沿轨道</translation>
    </message>
    <message>
        <source>Along surface</source>
        <translation>沿接触面</translation>
    </message>
    <message>
        <source>Along path</source>
        <translation>沿轨迹</translation>
    </message>
    <message>
        <source>The body is at rest, so its path has no tangent here. Using $x$ and $y$.</source>
        <translation>物体此刻静止，轨迹在这里没有切线，改用 $x$、$y$ 方向。</translation>
    </message>
    <message>
        <source>$m_{total}$</source>
        <translation>$m_{总}$</translation>
    </message>
    <message>
        <source>No link is tied to this body. Using $x$ and $y$.</source>
        <translation>这个物体没有连接绳、杆或弹簧，改用 $x$、$y$ 方向。</translation>
    </message>
    <message>
        <source>These bodies have different accelerations, and this is that of their centre of mass. For their own, take them apart.</source>
        <translation>这几个物体的加速度不同，这里求出的是系统质心的加速度。求各自的加速度，应当用隔离法。</translation>
    </message>
</context>
<context>
    <name>springlab::Builder</name>
    <message>
        <source>Tap where the spring stands, or draw it from one thing to another.</source>
        <translation>点一下弹簧所在的位置，或从一个物体画到另一个物体。</translation>
    </message>
    <message>
        <source>Draw it from one thing to another, or tap where it hangs from.</source>
        <translation>从一个物体画到另一个物体，或点一下悬点的位置。</translation>
    </message>
    <message>
        <source>Tap an edge, a place in the air, or a weight that is to hang from it.</source>
        <translation>点一下平台边缘、空中某处，或要挂在动滑轮下的重物。</translation>
    </message>
    <message>
        <source>Tap a point of a track.</source>
        <translation>点一下轨道上要标字母的点。</translation>
    </message>
    <message>
        <source>Tap a body, or draw from it the way that the arrow points.</source>
        <translation>点一下物体，或从物体出发画出箭头的方向。</translation>
    </message>
    <message>
        <source>Drag a part up from the tray, or tap it.</source>
        <translation>把下方的部件拖上来，或点一下它。</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A name has 1 to %1 characters, and no dot.</source>
        <translation>名称应为 1 至 %1 个字符，且不含句点。</translation>
    </message>
    <message>
        <source>Something else is called “%1” already.</source>
        <translation>已有部件叫“%1”。</translation>
    </message>
</context>
<context>
    <name>springlab::ColumnsModel</name>
    <message>
        <source>%1 rows of %2 columns, with decimal commas</source>
        <translation>共 %1 行、%2 列，以逗号作小数点</translation>
    </message>
    <message>
        <source>%1 rows of %2 columns</source>
        <translation>共 %1 行、%2 列</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Choose a column for each row.</source>
        <translation>请为每一项选择数据列。</translation>
    </message>
</context>
<context>
    <name>springlab::EventsModel</name>
    <message>
        <source>There are %1 such values in this range.</source>
        <translation>此范围内有 %1 个临界值。</translation>
    </message>
    <message>
        <source>The figure has no room for any value in this range.</source>
        <translation>此范围内的值都无法在图中实现。</translation>
    </message>
    <message>
        <source>There is none in this range: %1 at every value that was tried.</source>
        <translation>此范围内没有临界值：试过的每个值都会发生“%1”。</translation>
    </message>
    <message>
        <source>There is none in this range: at no value that was tried does it happen that %1.</source>
        <translation>此范围内没有临界值：试过的值都不会发生“%1”。</translation>
    </message>
    <message>
        <source>%1. Just above that, %2; just below, it does not.</source>
        <translation>临界值 %1：略大于它时 %2，略小于它时则不会。</translation>
    </message>
    <message>
        <source>%1. Just below that, %2; just above, it does not.</source>
        <translation>临界值 %1：略小于它时 %2，略大于它时则不会。</translation>
    </message>
    <message>
        <source>%1 Undo brings your own value back.</source>
        <translation>%1撤销可恢复原来的数值。</translation>
    </message>
</context>
<context>
    <name>springlab::Experiment</name>
    <message>
        <source>%1 blew up at %2 s.</source>
        <translation>%1 在 %2 s 时发散。</translation>
    </message>
    <message>
        <source>Your own set-up</source>
        <translation>自定义装置</translation>
    </message>
    <message>
        <source>%1 stopped at %2 s.</source>
        <translation>%1 在 %2 s 时中止。</translation>
    </message>
</context>
<context>
    <name>springlab::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open measurements from Tracker, phyphox or a spreadsheet</source>
        <translation>打开 Tracker、phyphox 或电子表格的测量数据</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>Drop one file at a time, from this computer.</source>
        <translation>请每次只拖入一个本机文件。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Nothing is recorded yet. Press Start, let it run, and then export.</source>
        <translation>还没有记录。请先点“开始”运行一段时间，再导出。</translation>
    </message>
    <message>
        <source>Export the run’s data</source>
        <translation>导出运动数据</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>导出学案</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Scenarios, lessons and measurements</source>
        <translation>场景、课程和测量数据</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Reveal the unknown in Trials first: the worksheet would give it away.</source>
        <translation>请先在“实验记录”中揭晓未知量，否则学案会泄露它的值。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since this window read it. Replace it, and lose those changes?</source>
        <translation>“%1”在本窗口打开之后，已在别处被修改。要覆盖它并丢弃那些修改吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>另存副本…</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出？</translation>
    </message>
    <message>
        <source>Some of your work is not saved, and could not be kept for next time. If you quit now, it is lost.</source>
        <translation>有些改动尚未保存，也无法自动保留到下次。现在退出，这些改动将会丢失。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>放弃并退出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reveal the unknown in Trials first: the data would give it away.</source>
        <translation>请先揭晓待测量：导出的数据会泄露它。</translation>
    </message>
</context>
<context>
    <name>springlab::InstrumentsModel</name>
    <message>
        <source>Weights: %1</source>
        <translation>钩码：%1</translation>
    </message>
    <message>
        <source>The apparatus has no room for that.</source>
        <translation>装置中放不下这个数值。</translation>
    </message>
    <message>
        <source>A reading is a number of %1, from 0 to a million, so “%2” was not used.</source>
        <translation>读数应是以 %1 为单位、0 到一百万之间的数，因此没有采用“%2”。</translation>
    </message>
    <message>
        <source>The body is not beside the ruler’s scale. Drag the ruler, or its end.</source>
        <translation>物体不在刻度尺的量程内。请拖动刻度尺或它的末端。</translation>
    </message>
    <message>
        <source>Gate %1 has no time yet. Press Start, and let the body pass it.</source>
        <translation>光电门 %1 还没有读数。请按“开始”，让物体通过它。</translation>
    </message>
    <message>
        <source>The stopwatch has not finished. Press Start, and let it count the cycles.</source>
        <translation>停表还没有计时完毕。请按“开始”，等它数完全振动的次数。</translation>
    </message>
    <message>
        <source>The stopwatch has no time yet. Tap it to start it, and again to stop it.</source>
        <translation>停表还没有读数。点一下停表开始计时，再点一下停止。</translation>
    </message>
    <message>
        <source>The pointer is still moving. Let it settle, or pause.</source>
        <translation>指针还在移动。请等它静止，或先暂停。</translation>
    </message>
</context>
<context>
    <name>springlab::LessonEditor</name>
    <message>
        <source>No question yet</source>
        <translation>还没有问题</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>The lesson that you were making is kept under Lessons.</source>
        <translation>刚才编写的课程仍保留在“课程”中。</translation>
    </message>
    <message>
        <source>A lesson has at most %1 steps.</source>
        <translation>一个课程最多有 %1 个环节。</translation>
    </message>
    <message>
        <source>This scene has too many changes made during the run to fit in the lesson. Restart it, and make fewer.</source>
        <translation>这个场景在运行中改动太多，课程文件容纳不下。请重新开始，并减少改动。</translation>
    </message>
    <message>
        <source>This step’s words were written for another run, and no longer agree with it. Read its answer and its numbers again.</source>
        <translation>本环节的文字是按原来的运动编写的，现已不符。请重新核对答案和数值。</translation>
    </message>
    <message>
        <source>Step %1 was deleted. Undo brings it back.</source>
        <translation>已删除环节 %1，可以撤销。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>环节 %1</translation>
    </message>
    <message>
        <source>The lesson has as much ink as its file can hold, so this stays with the scene alone.</source>
        <translation>课程中的笔迹已达到文件的上限，新的笔迹只随当前场景保存。</translation>
    </message>
</context>
<context>
    <name>springlab::LessonModel</name>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
</context>
<context>
    <name>springlab::Library</name>
    <message>
        <source>Pendulums</source>
        <translation>摆</translation>
    </message>
    <message>
        <source>Newton’s laws</source>
        <translation>牛顿运动定律</translation>
    </message>
    <message>
        <source>Work and energy</source>
        <translation>功和能</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Oscillation</source>
        <translation>振动图像</translation>
    </message>
    <message>
        <source>Beyond the textbook</source>
        <translation>课外拓展</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>学生实验</translation>
    </message>
    <message>
        <source>Projectiles and circles</source>
        <translation>抛体运动与圆周运动</translation>
    </message>
    <message>
        <source>In the syllabus</source>
        <translation>教材内容</translation>
    </message>
</context>
<context>
    <name>springlab::MeasurementModel</name>
    <message>
        <source>A good fit</source>
        <translation>拟合良好</translation>
    </message>
    <message>
        <source>A fair fit</source>
        <translation>拟合尚可</translation>
    </message>
    <message>
        <source>A poor fit</source>
        <translation>拟合较差</translation>
    </message>
    <message>
        <source>The model does not fit</source>
        <translation>模型与数据不符</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减系数</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Each ± is one standard error. The motion fixes only k/m and c/m, so k and c rest on the mass you gave.</source>
        <translation>± 后为一个标准误差。运动只能确定 k/m 和 c/m，所以 k 和 c 取决于所填的质量。</translation>
    </message>
    <message>
        <source>Type the ball’s mass first, in kilograms.</source>
        <translation>请先输入小球的质量（千克）。</translation>
    </message>
    <message>
        <source>Main period</source>
        <translation>主周期</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>小角度周期</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>%1 s to %2 s</source>
        <translation>%1 s 至 %2 s</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>± 后面的数是一个标准误差。</translation>
    </message>
    <message>
        <source>“%1” is not a time in seconds.</source>
        <translation>“%1”不是以秒为单位的时间。</translation>
    </message>
</context>
<context>
    <name>springlab::PartsModel</name>
    <message>
        <source>Cut spring</source>
        <translation>剪断弹簧</translation>
    </message>
    <message>
        <source>Cut cord</source>
        <translation>剪断弹性绳</translation>
    </message>
    <message>
        <source>Remove spring</source>
        <translation>撤去弹簧</translation>
    </message>
    <message>
        <source>Cut string</source>
        <translation>剪断轻绳</translation>
    </message>
    <message>
        <source>Cut rod</source>
        <translation>截断轻杆</translation>
    </message>
    <message>
        <source>Cut thread 1</source>
        <translation>剪断细线 1</translation>
    </message>
    <message>
        <source>Cut thread</source>
        <translation>剪断细线</translation>
    </message>
    <message>
        <source>Cut thread 2</source>
        <translation>剪断细线 2</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>剪断%1</translation>
    </message>
</context>
<context>
    <name>springlab::PastedCells</name>
    <message>
        <source>There are no cells to paste. In Excel or WPS, select the times and the measurements with their headings, and copy them.</source>
        <translation>没有可粘贴的数据。请先在 Excel 或 WPS 中选中时间和测量值（连同表头）并复制。</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的数据</translation>
    </message>
</context>
<context>
    <name>springlab::Pen</name>
    <message>
        <source>This scene has as much ink as its file can hold. Erase some to draw more.</source>
        <translation>这个场景的笔迹已达到文件的上限。请先擦除一些再写。</translation>
    </message>
</context>
<context>
    <name>springlab::Playback</name>
    <message>
        <source>Lowest point, at %1 s</source>
        <translation>最低点，%1 s</translation>
    </message>
    <message>
        <source>Highest point, at %1 s</source>
        <translation>最高点，%1 s</translation>
    </message>
    <message>
        <source>Greatest speed, at %1 s</source>
        <translation>速度最大，%1 s</translation>
    </message>
    <message>
        <source>Natural length, at %1 s</source>
        <translation>处于原长，%1 s</translation>
    </message>
    <message>
        <source>Paused at %1 s</source>
        <translation>已在 %1 s 暂停</translation>
    </message>
    <message>
        <source>Run %1 ends at %2 s</source>
        <translation>%1 在 %2 s 时中止</translation>
    </message>
    <message>
        <source>%1: the %2 solver blew up, because a time step of %3 s is too long for this set-up. Choose a shorter step or the accurate solver, then restart.</source>
        <translation>%1：%3 s 的时间步长对此装置太大，%2算法发散了。请减小步长或改用精确算法，然后重新开始。</translation>
    </message>
    <message>
        <source>Same velocity, at %1 s</source>
        <translation>速度相同，t = %1 s</translation>
    </message>
    <message>
        <source>Leaves contact, at %1 s</source>
        <translation>脱离接触，t = %1 s</translation>
    </message>
    <message>
        <source>Goes slack, at %1 s</source>
        <translation>开始松弛，t = %1 s</translation>
    </message>
    <message>
        <source>Comes to rest, at %1 s</source>
        <translation>速度减为零，t = %1 s</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The run cannot go past %1 s</source>
        <translation>运动到 %1 s 时无法继续</translation>
    </message>
    <message>
        <source>This scene has so many parts that only its last %1 min are kept.</source>
        <translation>此场景部件较多，只保留最近 %1 分钟的记录。</translation>
    </message>
    <message>
        <source>The body reaches no such point in the next minute.</source>
        <translation>接下来的一分钟内，物体不会到达这样的位置。</translation>
    </message>
    <message>
        <source>The body passed no such point in the last minute.</source>
        <translation>此前一分钟内，物体没有经过这样的位置。</translation>
    </message>
    <message>
        <source>There is nothing to move yet. Put a ball or a block on the stage.</source>
        <translation>还没有可以运动的物体。请先放一个小球或物块。</translation>
    </message>
    <message>
        <source>Reaches %1 at %2 s, with a speed of %3 m/s</source>
        <translation>%2 s 时到达 %1 点，速率为 %3 m/s</translation>
    </message>
    <message>
        <source>Just before the impact, at %1 s</source>
        <translation>碰撞前瞬间，%1 s</translation>
    </message>
    <message>
        <source>Just after the impact, at %1 s</source>
        <translation>碰撞后瞬间，%1 s</translation>
    </message>
</context>
<context>
    <name>springlab::PlotModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>net</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>slope of %1 = %2</source>
        <translation>%1 的斜率 = %2</translation>
    </message>
    <message>
        <source>slope = %1</source>
        <translation>斜率 = %1</translation>
    </message>
    <message>
        <source>area under %1 = %2</source>
        <translation>%1 的面积 = %2</translation>
    </message>
    <message>
        <source>area = %1</source>
        <translation>面积 = %1</translation>
    </message>
</context>
<context>
    <name>springlab::Preferences</name>
    <message>
        <source>Chinese needs a font that this computer lacks. Install one, such as WenQuanYi Micro Hei or Noto Sans CJK, and start SpringLab again.</source>
        <translation>这台电脑缺少中文字体。请安装文泉驿微米黑或 Noto Sans CJK 等字体，再重新启动弹簧摆实验室。</translation>
    </message>
</context>
<context>
    <name>springlab::SolutionModel</name>
    <message>
        <source>From $t$ = %1 s on</source>
        <translation>$t$ = %1 s 以后</translation>
    </message>
    <message>
        <source>At $t$ = 0</source>
        <translation>$t$ = 0 时</translation>
    </message>
    <message>
        <source>From $t$ = %1 s to %2 s</source>
        <translation>$t$ = %1 s 至 %2 s</translation>
    </message>
    <message>
        <source>This phase repeats earlier ones. Go back to one of those.</source>
        <translation>本阶段重复前面的过程，请回到前面的阶段查看。</translation>
    </message>
    <message>
        <source>Ends when: %1</source>
        <translation>结束于：%1</translation>
    </message>
</context>
<context>
    <name>springlab::StepForm</name>
    <message>
        <source>A time must be a number from 0 to %1 s, so “%2” was not used.</source>
        <translation>时刻必须是 0 到 %1 s 之间的数，“%2”未被采用。</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard. Copy one, or drop its file on the window.</source>
        <translation>剪贴板中没有图片。请先复制一张，或把图片文件拖到窗口中。</translation>
    </message>
</context>
<context>
    <name>springlab::TheoryModel</name>
    <message>
        <source>Let it run longer to measure this.</source>
        <translation>再运行一会儿才能测出。</translation>
    </message>
    <message>
        <source>This run has no such motion to measure.</source>
        <translation>本次没有明显的这种运动，无法测量。</translation>
    </message>
    <message>
        <source>The swing is large, so the formula does not apply.</source>
        <translation>摆角较大，公式不适用。</translation>
    </message>
    <message>
        <source>Bounce and swing disturb each other, so the formula is only a guide.</source>
        <translation>上下振动与摆动相互影响，公式仅供参考。</translation>
    </message>
    <message>
        <source>The cord goes slack, so the formula does not apply.</source>
        <translation>弹性绳会松弛，公式不适用。</translation>
    </message>
    <message>
        <source>Without gravity the ball neither hangs nor swings.</source>
        <translation>没有重力，小球既不下垂也不摆动。</translation>
    </message>
    <message>
        <source>Drag is too heavy for the ball to oscillate.</source>
        <translation>阻力太大，小球不再振动。</translation>
    </message>
    <message>
        <source>This spring breaks Hooke’s law, so the formula does not apply.</source>
        <translation>这根弹簧不遵循胡克定律，公式不适用。</translation>
    </message>
    <message>
        <source>Heavy drag lengthens the period; the formula leaves that out.</source>
        <translation>较大的阻力使周期变长，公式未计入这一点。</translation>
    </message>
    <message>
        <source>Extension at rest, $mg/k$</source>
        <translation>平衡时的形变量 $mg/k$</translation>
    </message>
    <message>
        <source>Bounce period, $2π√(m/k)$</source>
        <translation>上下振动周期 $2π√(m/k)$</translation>
    </message>
    <message>
        <source>Swing period, $2π√(l/g)$</source>
        <translation>摆动周期 $2π√(l/g)$</translation>
    </message>
    <message>
        <source>Swing period ÷ bounce period</source>
        <translation>摆动周期 ÷ 上下振动周期</translation>
    </message>
    <message>
        <source>Damping ratio, $c/(2√(mk))$</source>
        <translation>阻尼比 $c/(2√(mk))$</translation>
    </message>
    <message>
        <source>A large swing hides this from the measurement.</source>
        <translation>摆角较大，无法从这次运动中测出。</translation>
    </message>
    <message>
        <source>The ball is above the anchor, balanced on the spring. The formula is for one that hangs.</source>
        <translation>小球在悬点上方，压在弹簧上；此公式适用于悬挂的小球。</translation>
    </message>
    <message>
        <source>The solver’s time step is too long to get this right. Try the accurate solver.</source>
        <translation>算法的时间步长太大，结果不准。请改用精确算法。</translation>
    </message>
    <message>
        <source>An outside force acts along this line, so momentum is not kept.</source>
        <translation>此方向上有外力，动量不守恒。</translation>
    </message>
    <message>
        <source>A ball sticks, goes slack or meets something, which the formula leaves out.</source>
        <translation>小球曾停住、松弛或发生碰撞，公式没有考虑这些。</translation>
    </message>
    <message>
        <source>The ball’s own oscillation has not died away yet. Drag and time will settle it.</source>
        <translation>固有振动还没有衰减完。有阻力时，过一段时间才会稳定。</translation>
    </message>
    <message>
        <source>Extension at rest, $F/k$</source>
        <translation>平衡时的形变量 $F/k$</translation>
    </message>
    <message>
        <source>Period, $2π√(m_1m_2/((m_1 + m_2)k))$</source>
        <translation>周期 $2π√(m_1m_2/((m_1 + m_2)k))$</translation>
    </message>
    <message>
        <source>Settled amplitude, $kA/√((k − mω²)² + (cω)²)$</source>
        <translation>稳定后的振幅 $kA/√((k − mω²)² + (cω)²)$</translation>
    </message>
    <message>
        <source>Heat from friction, $μNs$</source>
        <translation>摩擦生热 $μNs$</translation>
    </message>
    <message>
        <source>Mechanical energy, $E_0 + W − Q$</source>
        <translation>机械能 $E_0 + W − Q$</translation>
    </message>
    <message>
        <source>Momentum, $m_1v_1 + m_2v_2$ (kg·m/s)</source>
        <translation>总动量 $m_1v_1 + m_2v_2$（kg·m/s）</translation>
    </message>
    <message>
        <source>Period of the drive, $1/f_d$</source>
        <translation>驱动力的周期 $1/f_d$</translation>
    </message>
</context>
<context>
    <name>springlab::TrialsModel</name>
    <message>
        <source>Kept the same: %1</source>
        <translation>保持不变：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>%1 values of %2, from %3 to %4</source>
        <translation>%2 从 %3 到 %4，取 %1 个值</translation>
    </message>
    <message>
        <source>No unknown</source>
        <translation>不设待测量</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>待测量：%1</translation>
    </message>
    <message>
        <source>The table holds %1 trials, and has %2, so %3 more do not fit. Delete some, or clear it.</source>
        <translation>表格最多容纳 %1 次实验，现已有 %2 次，放不下新的 %3 次。请删除一些，或清空表格。</translation>
    </message>
    <message>
        <source>Trials that would start more than %1 m from the anchor were left out: %2.</source>
        <translation>有 %2 次实验的起点离悬点超过 %1 m，未予记录。</translation>
    </message>
    <message>
        <source>That is in the table already. Change something first.</source>
        <translation>表格中已有这次实验。请先改变一个量。</translation>
    </message>
    <message>
        <source>That trial would replace the hidden value. Reveal it first.</source>
        <translation>重现这次实验会改变待测量的值。请先揭晓待测量。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Trial %1: within %2 s it does not happen that %3.</source>
        <translation>第 %1 次实验：%2 s 内没有发生“%3”。</translation>
    </message>
    <message>
        <source>A table takes up to %1 readings. Clear it to take others.</source>
        <translation>一张表最多记录 %1 个量。要记录别的量，请先清空表格。</translation>
    </message>
    <message>
        <source>The figure has no room for these values, so they were left out: %1.</source>
        <translation>这些值无法在图中实现，已略去：%1。</translation>
    </message>
    <message>
        <source>The scene has changed too much since that trial to set it up again.</source>
        <translation>场景在那次实验后改动较大，无法重现。</translation>
    </message>
</context>
<context>
    <name>springlab::UnsavedWork</name>
    <message>
        <source>SpringLab</source>
        <translation>弹簧摆实验室</translation>
    </message>
    <message>
        <source>%1 (saved) – SpringLab</source>
        <translation>%1（已保存）– 弹簧摆实验室</translation>
    </message>
    <message>
        <source>%1 (not saved) – SpringLab</source>
        <translation>%1（未保存）– 弹簧摆实验室</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>A lesson is not saved – %1</source>
        <translation>有课程未保存 – %1</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>springlab::VaryModel</name>
    <message>
        <source>Give a whole number from %1 to %2, not “%3”.</source>
        <translation>请输入 %1 到 %2 之间的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2, not “%3”.</source>
        <translation>请输入 %1 到 %2 之间的数，而不是“%3”。</translation>
    </message>
    <message>
        <source>The first and the last value must differ.</source>
        <translation>起始值和终止值不能相同。</translation>
    </message>
    <message>
        <source>The table holds %1 trials, and has %2. Ask for fewer, or clear it.</source>
        <translation>表格最多容纳 %1 次实验，现已有 %2 次。请减少取值个数，或清空表格。</translation>
    </message>
</context>
<context>
    <name>springlab::Wakefulness</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
</context>
</TS>
