import '../../page/base.css';
