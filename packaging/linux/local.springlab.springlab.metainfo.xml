<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so its id lies under the reserved name "local". -->
  <id>local.springlab.springlab</id>
  <metadata_license>CC0-1.0</metadata_license>
  <!-- Of the binaries, which link Qt Charts. -->
  <project_license>GPL-3.0-only</project_license>
  <name>SpringLab</name>
  <name xml:lang="zh-CN">弹簧摆实验室</name>
  <summary>Show the forces and energy of a ball on a spring</summary>
  <summary xml:lang="zh-CN">演示弹簧摆的受力与能量</summary>
  <description>
    <p>
      SpringLab is an elastic pendulum for the classroom. A ball swings and bounces on a spring, with an arrow
      for each force and live charts of force and energy, in English or Simplified Chinese.
    </p>
    <p xml:lang="zh-CN">弹簧摆实验室是一款课堂演示软件。小球在弹簧上摆动、振动，每个力都用箭头标出，力和能量的图像实时更新。界面可在英文和简体中文之间切换。</p>
    <ul>
      <li>Pause at any instant and build the free-body diagram step by step</li>
      <li xml:lang="zh-CN">在任意时刻暂停，逐步进行受力分析</li>
      <li>Drag the ball, or change mass, stiffness, gravity and drag as it moves</li>
      <li xml:lang="zh-CN">拖动小球，或在运动中改变质量、劲度系数、重力加速度和阻力</li>
      <li>Open ready-made experiments and lessons</li>
      <li xml:lang="zh-CN">打开内置的实验和课程</li>
      <li>Fit the model to measurements of a real spring</li>
      <li xml:lang="zh-CN">用模型拟合真实弹簧的测量数据</li>
    </ul>
  </description>
  <launchable type="desktop-id">springlab.desktop</launchable>
  <provides>
    <binary>springlab</binary>
    <binary>springlab-cli</binary>
    <mediatype>application/x-springlab</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
