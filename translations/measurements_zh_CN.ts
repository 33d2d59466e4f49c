<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>%1: %2 Use --time and --column to choose.</source>
        <translation>%1：%2请用 --time 和 --column 选择。</translation>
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
        <source>The fit is too poor to use: the model does not describe these data. Check the columns and their units, and that the record shows a free oscillation.</source>
        <translation>拟合太差，无法使用：模型不能描述这些数据。请检查所选的列及其单位，并确认记录的是自由振动。</translation>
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
        <source>Little moves in the first %1 s, so the fit starts after them.</source>
        <translation>最初 %1 s 内几乎没有运动，因此从这之后开始拟合。</translation>
    </message>
    <message>
        <source>The fit is poor beyond %1 s into the record, so it stops there. The motion may be chaotic, or the ball was disturbed.</source>
        <translation>记录开始 %1 s 之后拟合较差，因此只拟合到此处。运动可能是混沌的，或小球受到了干扰。</translation>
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
        <source>The motion grows instead of dying away, so the drag comes out negative.</source>
        <translation>振幅不减反增，因此得到的阻力系数为负。</translation>
    </message>
    <message>
        <source>The natural length comes out negative. Check the calibration and the value of g.</source>
        <translation>得到的原长为负。请检查定标和 g 的取值。</translation>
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
        <source>The signal does not give the size of the motion, so the experiment&apos;s is made up.</source>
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
        <source>A very stiff spring stands in for the string.</source>
        <translation>用一根劲度系数很大的弹簧代替细绳。</translation>
    </message>
    <message>
        <source>A bounce does not give the natural length, so the experiment&apos;s is made up.</source>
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
        <source>This is a workbook. Save the sheet with the measurements as CSV.</source>
        <translation>这是工作簿。请把含测量数据的工作表另存为 CSV。</translation>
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
</context>
</TS>
