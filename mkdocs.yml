# Build with `python -m website build`. It adds the navigation and the language to these settings,
# and then the maths, pictures, figures, editors and search to the pages.
site_name: mlkata
docs_dir: docs/en

theme:
  name: material
  font: false
  icon:
    logo: material/chart-scatter-plot
  features:
    - content.code.copy
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Switch to dark mode
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-sunny
        name: Switch to light mode

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc:
      permalink: true
  - pymdownx.arithmatex:
      generic: true
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
