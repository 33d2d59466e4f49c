<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-springlab">
    <comment>SpringLab experiment</comment>
    <comment xml:lang="zh_CN">弹簧摆实验</comment>
    <sub-class-of type="application/json"/>
    <icon name="springlab"/>
    <glob pattern="*.springlab"/>
  </mime-type>
</mime-info>
