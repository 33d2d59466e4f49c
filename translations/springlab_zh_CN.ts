<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnalysisPanel</name>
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
        <source>Along spring</source>
        <translation>沿弹簧</translation>
    </message>
    <message>
        <source>Along path</source>
        <translation>沿轨迹</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source> (drawn ×%1)</source>
        <translation>（放大 ×%1）</translation>
    </message>
    <message>
        <source>%1 s later</source>
        <translation>%1 s 后</translation>
    </message>
</context>
<context>
    <name>ChartCard</name>
    <message>
        <source>Choose a chart</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>net</source>
        <translation>合力</translation>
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
        <translation>内能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>$E$</source>
        <comment>total energy</comment>
        <translation>$E$</translation>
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
        <translation>能量核算</translation>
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
        <source>Tension</source>
        <translation>弹力</translation>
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
        <source>Frequency (Hz)</source>
        <translation>频率（Hz）</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>庞加莱截面</translation>
    </message>
    <message>
        <source>Each rightward pass below the anchor, with no drag</source>
        <translation>每次向右经过悬点正下方时（不计阻力）</translation>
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
        <translation>单个信号</translation>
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
        <translation>它记录的是弹簧的上下振动</translation>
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
        <source>Step the analysis or the lesson</source>
        <translation>受力分析或课程的上一步、下一步</translation>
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
        <source>Fill the window with the stage or a chart</source>
        <translation>让演示区或图像占满窗口</translation>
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
    <name>Derivation</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The Earth pulls straight down, wherever the ball is and however it moves.</source>
        <translation>无论小球在哪里、怎样运动，重力总是竖直向下。</translation>
    </message>
    <message>
        <source>With $g$ = 0 the ball has no weight.</source>
        <translation>$g$ = 0，小球不受重力。</translation>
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
        <translation>它被压缩，弹力背离悬点，与单位矢量 $*u$ 同向。</translation>
    </message>
    <message>
        <source>It is compressed and yet it pulls. No real spring does that.</source>
        <translation>它被压缩，却仍在拉小球。真实的弹簧不会这样。</translation>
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
        <source>The tangential part changes the speed, and the normal part turns the ball.</source>
        <translation>切向分量改变速度的大小，法向分量改变速度的方向。</translation>
    </message>
    <message>
        <source>The acceleration points along the net force, wherever the ball is heading.</source>
        <translation>无论小球朝哪里运动，加速度总与合力同向。</translation>
    </message>
    <message>
        <source>One small step</source>
        <translation>前进一小步</translation>
    </message>
    <message>
        <source>Over $Δt$ = %1 s, acceleration changes the velocity, and velocity moves the ball. Then the forces are found again.</source>
        <translation>在 $Δt$ = %1 s 内，加速度改变速度，速度改变位置，然后重新分析受力。</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>力（N）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>Difference</name>
    <message>
        <source>starts at %1 m</source>
        <translation>从 %1 m 出发</translation>
    </message>
    <message>
        <source>A is pinned. Change one thing for B, then start.</source>
        <translation>已固定 A。为 B 改变一个量，然后开始。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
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
        <source>Worksheet on this instant…</source>
        <translation>此刻的学案…</translation>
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
        <source>Upper chart</source>
        <translation>上方图像</translation>
    </message>
    <message>
        <source>Lower chart</source>
        <translation>下方图像</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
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
    <name>Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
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
        <source>--size must be from 960x600 to 7680x4320, not “%1”.</source>
        <translation>--size 必须在 960x600 到 7680x4320 之间，不能是“%1”。</translation>
    </message>
    <message>
        <source>An elastic pendulum for the classroom.</source>
        <translation>为课堂设计的弹簧摆。</translation>
    </message>
    <message>
        <source>A scenario file to open.</source>
        <translation>要打开的场景文件。</translation>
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
        <translation>运行看看</translation>
    </message>
    <message>
        <source>The run was changed, so its numbers are no longer the lesson’s. Reset puts it back.</source>
        <translation>运动已被改动，数值与课程不再一致。点“重置”可恢复。</translation>
    </message>
    <message>
        <source>Tap any answer to see why it is right or wrong.</source>
        <translation>点任一选项，看看它对在哪里或错在哪里。</translation>
    </message>
    <message>
        <source>Ask the class, and tap their answer.</source>
        <translation>请学生预测，并点选他们的答案。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>SpringLab</source>
        <translation>弹簧摆实验室</translation>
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
</context>
<context>
    <name>Names</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>弹力</translation>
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
        <source>Spring (Hooke’s law)</source>
        <translation>弹簧（胡克定律）</translation>
    </message>
    <message>
        <source>Elastic cord</source>
        <translation>弹性绳</translation>
    </message>
    <message>
        <source>Always pulls (wrong)</source>
        <translation>只拉不推（错误模型）</translation>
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
        <source>s</source>
        <comment>subscript of the spring force</comment>
        <translation>弹</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the acceleration g</comment>
        <translation>重力加速度</translation>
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
        <source>Drag</source>
        <comment>the coefficient c</comment>
        <translation>阻力系数</translation>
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
    <name>SetupPage</name>
    <message>
        <source>Spring law</source>
        <translation>弹力规律</translation>
    </message>
    <message>
        <source>Position, velocity, solver</source>
        <translation>位置、速度、算法</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>算法</translation>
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
        <translation>把当前参数固定为 A，再为 B 改变一个量</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>to the right</source>
        <translation>正右方</translation>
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
        <translation>正左方</translation>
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
        <source>Hanging length $l = L_0 + mg/k$
Outside work: %1
Solver’s energy error: %2</source>
        <translation>静止时长度 $l = L_0 + mg/k$
外力做功：%1
算法的能量误差：%2</translation>
    </message>
    <message>
        <source>Plot the error</source>
        <translation>画出误差曲线</translation>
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
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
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
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Force analysis</source>
        <translation>受力分析</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>%1 must be a number from %2 to %3 %4, so “%5” was not used.</source>
        <translation>%1必须是 %2 到 %3 %4 之间的数，“%5”未被采用。</translation>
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
        <source>Name ______________________  Class ____________  Date ____________</source>
        <translation>姓名 ______________________  班级 ____________  日期 ____________</translation>
    </message>
    <message>
        <source>1. On the right, draw each force on the ball to scale, and then the net force.</source>
        <translation>1．在右图中按比例画出小球所受的各个力，再画出合力。</translation>
    </message>
    <message>
        <source>2. Work out the forces and the acceleration. Take $x$ to the right and $y$ up.</source>
        <translation>2．计算各力和加速度。取 $x$ 轴水平向右，$y$ 轴竖直向上。</translation>
    </message>
    <message>
        <source>3. Work out the energies, with zero height at $y$ = %1 m.</source>
        <translation>3．以 $y$ = %1 m 处为参考平面，计算各种能量。</translation>
    </message>
    <message>
        <source>A ball hangs from a fixed anchor at the origin, with air drag $*f = −c*v$.</source>
        <translation>小球系于原点处的固定悬点，所受空气阻力 $*f = −c*v$。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>At $t$ = %1 s it is at $*r$ = %2 m, moving at $*v$ = %3 m/s.</source>
        <translation>在 $t$ = %1 s 时，小球的位置 $*r$ = %2 m，速度 $*v$ = %3 m/s。</translation>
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
</context>
<context>
    <name>springlab::AnalysisModel</name>
    <message>
        <source>The ball is at rest, so its path has no tangent here. Using $x$ and $y$.</source>
        <translation>小球速度为零，此处轨迹没有切线，改用 $x$、$y$ 轴。</translation>
    </message>
    <message>
        <source>On the anchor the spring has no direction. Using $x$ and $y$.</source>
        <translation>在悬点上弹簧没有确定的方向，改用 $x$、$y$ 轴。</translation>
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
    <name>springlab::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenarios and measurements</source>
        <translation>场景和测量数据</translation>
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
        <translation>衰减率</translation>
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
</context>
<context>
    <name>springlab::Playback</name>
    <message>
        <source>The ball reaches no such point in the next minute.</source>
        <translation>接下来一分钟内，小球不会到达这样的位置。</translation>
    </message>
    <message>
        <source>The ball passed no such point in the last minute.</source>
        <translation>此前一分钟内，小球没有经过这样的位置。</translation>
    </message>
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
        <source>Paused at %1 s: the motion is too violent to follow accurately. Restart with a softer spring or a slower ball.</source>
        <translation>已在 %1 s 暂停：运动过于剧烈，无法精确计算。请减小劲度系数或速度后从头再来。</translation>
    </message>
    <message>
        <source>Paused at %1 s: the %2 solver blew up, because a time step of %3 s is too long for this set-up. Choose a shorter step or the accurate solver, then restart.</source>
        <translation>已在 %1 s 暂停：%2发散了，因为 %3 s 的时间步长对这组参数来说太长。请缩短步长或改用高精度算法，然后从头再来。</translation>
    </message>
</context>
<context>
    <name>springlab::PlotModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
    <name>springlab::TheoryModel</name>
    <message>
        <source>Let it run longer to measure this.</source>
        <translation>再运行一会儿才能测出。</translation>
    </message>
    <message>
        <source>This run has no such motion to measure.</source>
        <translation>这次运动中没有可测量的此类运动。</translation>
    </message>
    <message>
        <source>The swing is large, so the formula does not apply.</source>
        <translation>摆角较大，公式不适用。</translation>
    </message>
    <message>
        <source>Bounce and swing disturb each other, so the formula is only a guide.</source>
        <translation>伸缩与摆动相互影响，公式仅供参考。</translation>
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
        <translation>伸缩周期 $2π√(m/k)$</translation>
    </message>
    <message>
        <source>Swing period, $2π√(l/g)$</source>
        <translation>摆动周期 $2π√(l/g)$</translation>
    </message>
    <message>
        <source>Swing period ÷ bounce period</source>
        <translation>摆动周期 ÷ 伸缩周期</translation>
    </message>
    <message>
        <source>Damping ratio, $c/(2√(mk))$</source>
        <translation>阻尼比 $c/(2√(mk))$</translation>
    </message>
    <message>
        <source>As above.</source>
        <translation>同上。</translation>
    </message>
</context>
</TS>
