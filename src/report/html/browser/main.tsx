import '../../../page/base.css';
